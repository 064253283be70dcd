#pragma once

#include <string>
#include <string_view>

// XML 1.0 cannot hold most control characters, U+FFFE, U+FFFF, or bytes that are not UTF-8. An element with such text
// shows U+FFFD for each, and has the exact bytes in an attribute, which other readers pass over.
namespace jsb::plist {

/// Its value is Base64.
inline constexpr const char* kExactAttribute = "jsb-exact";

/// The text with U+FFFD in the place of all that XML cannot hold.
std::string fittedToXml(std::string_view text);

}  // namespace jsb::plist
