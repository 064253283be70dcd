#pragma once

#include <nlohmann/json.hpp>

namespace jsb::report {

/// One page that needs no other file: js/pages/page.html with its style, the data, and the scripts and styles there
/// that show it. `title` follows the word "jsb", and is no text of a user's. A live page may talk to its own server.
std::string formatPage(std::string_view title, std::initializer_list<std::string_view> parts,
                       const nlohmann::json& data, bool isLive = false);

/// For a PNG or a JPEG in a page's data; "" for no bytes.
std::string imageUrl(std::string_view bytes);

}  // namespace jsb::report
