#include "app/Markup.h"

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb {

std::string portable(std::string_view text) {
  const auto valid = nlohmann::json::parse(quotedText(withoutControls(text))).get<std::string>();
  return boost::replace_all_copy(boost::replace_all_copy(valid, "\uFFFE", "\\ufffe"), "\uFFFF", "\\uffff");
}

std::string quotedText(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string escaped(std::string_view text) {
  std::string html;
  for (const char character : portable(text)) {
    const bool isMarkup = std::string_view("<>&\"'").find(character) != std::string_view::npos;
    isMarkup ? html += concat("&#", int{character}, ';') : html += character;
  }
  return html;
}

std::string preformatted(const std::string& text, std::string_view cssClass) {
  return text.empty() ? "" : concat("<pre class=\"", cssClass, "\">\n", escaped(text), "</pre>\n");
}

}  // namespace jsb
