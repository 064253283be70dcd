#include "host/ErrorFilter.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <jsb/Error.h>
#include <pcre2.h>

#include <algorithm>
#include <array>

#include "runtime/base/Handle.h"
#include "runtime/base/SharedCounter.h"
#include "runtime/base/Text.h"

namespace jsb {

struct ErrorFilter::Pattern {
  std::string text;
  Handle<pcre2_code, pcre2_code_free> code;
  SharedCounter matches;
};

void ErrorFilter::add(const std::string& pattern) {
  if (std::ranges::count(patterns(), pattern) > 0) return;
  int error = 0;
  PCRE2_SIZE offset = 0;
  const auto added = std::make_shared<Pattern>();
  added->text = pattern;
  added->code.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(pattern.data()), pattern.size(),
                                  PCRE2_UTF | PCRE2_MATCH_INVALID_UTF | PCRE2_ALT_BSUX, &error, &offset, nullptr));
  if (!added->code) {
    std::array<PCRE2_UCHAR, 256> cause{};
    pcre2_get_error_message(error, cause.data(), cause.size());
    throw Error(concat('"', pattern, "\" is not a regular expression: ", reinterpret_cast<const char*>(cause.data())));
  }
  _patterns.push_back(added);
}

std::vector<std::string> ErrorFilter::patterns() const {
  std::vector<std::string> texts;
  std::ranges::transform(_patterns, std::back_inserter(texts), &Pattern::text);
  return texts;
}

bool ErrorFilter::ignores(std::string_view message) const {
  bool isIgnored = false;
  for (const std::shared_ptr<Pattern>& pattern : _patterns) {
    const Handle<pcre2_match_data, pcre2_match_data_free> match(pcre2_match_data_create(1, nullptr));
    const auto* text = reinterpret_cast<PCRE2_SPTR>(message.data());
    if (pcre2_match(pattern->code.get(), text, message.size(), 0, 0, match.get(), nullptr) < 0) continue;
    pattern->matches.take();
    isIgnored = true;
  }
  return isIgnored;
}

std::vector<std::string> ErrorFilter::takeWarnings() const {
  std::vector<std::string> warnings;
  for (const std::shared_ptr<Pattern>& pattern : _patterns) {
    if (pattern->matches.reset() == 0)
      warnings.push_back(concat("--ignore-error \"", pattern->text, "\" matched nothing"));
  }
  return warnings;
}

}  // namespace jsb
