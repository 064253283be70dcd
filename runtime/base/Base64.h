#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace jsb {

/// The value of one base64 digit, or -1.
int base64Digit(char character);

std::string encodeBase64(std::string_view bytes);

/// Skips white space and padding. Empty if the text holds any other character that is no digit.
std::optional<std::string> decodeBase64(std::string_view text);

}  // namespace jsb
