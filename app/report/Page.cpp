#include "app/report/Page.h"

#include <boost/algorithm/string/replace.hpp>

#include "bindings/EmbeddedModules.h"
#include "runtime/base/Base64.h"
#include "runtime/base/Text.h"

namespace jsb::report {

std::string formatPage(std::string_view title, std::initializer_list<std::string_view> parts,
                       const nlohmann::json& data, bool isLive) {
  const auto part = [](std::string_view name) { return std::string(embeddedScript(concat("pages/", name))); };
  std::string page = part("page.html");
  boost::replace_first(page, "{title}", title);
  boost::replace_first(page, "{connections}", isLive ? "'self'" : "'none'");
  std::string style = part("page.css");
  std::string code = part("parts.js");
  for (const std::string_view name : parts) (name.ends_with(".css") ? style : code) += part(name);
  boost::replace_first(page, "{style}", style);
  boost::replace_first(page, "{script}", code);
  // No text can end the element that holds it, since that takes a `<`.
  const std::string json = data.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  boost::replace_first(page, "{data}", boost::replace_all_copy(json, "<", "\\u003c"));
  return page;
}

std::string imageUrl(std::string_view bytes) {
  return bytes.empty()
             ? ""
             : concat("data:image/", bytes.starts_with("\x89PNG") ? "png" : "jpeg", ";base64,", encodeBase64(bytes));
}

}  // namespace jsb::report
