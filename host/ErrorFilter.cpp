#include "host/ErrorFilter.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <jsb/Error.h>
#include <pcre2.h>

#include <algorithm>
#include <array>

#include "runtime/base/Handle.h"
#include "runtime/base/Text.h"

namespace jsb {

ErrorFilter::ErrorFilter(const std::vector<std::string>& patterns) {
  for (const std::string& pattern : patterns) {
    int error = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code* code = pcre2_compile(reinterpret_cast<PCRE2_SPTR>(pattern.data()), pattern.size(),
                                     PCRE2_UTF | PCRE2_MATCH_INVALID_UTF | PCRE2_ALT_BSUX, &error, &offset, nullptr);
    if (code == nullptr) {
      std::array<PCRE2_UCHAR, 256> cause{};
      pcre2_get_error_message(error, cause.data(), cause.size());
      throw Error(
          concat('"', pattern, "\" is not a regular expression: ", reinterpret_cast<const char*>(cause.data())));
    }
    _patterns.emplace_back(code, pcre2_code_free);
  }
}

bool ErrorFilter::ignores(std::string_view message) const {
  return std::any_of(_patterns.begin(), _patterns.end(), [&](const std::shared_ptr<pcre2_code>& pattern) {
    const Handle<pcre2_match_data, pcre2_match_data_free> match(pcre2_match_data_create(1, nullptr));
    const auto* text = reinterpret_cast<PCRE2_SPTR>(message.data());
    return pcre2_match(pattern.get(), text, message.size(), 0, 0, match.get(), nullptr) >= 0;
  });
}

}  // namespace jsb
