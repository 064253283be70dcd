#include "runtime/base/Base64.h"

#include <boost/beast/core/detail/base64.hpp>

namespace jsb {

namespace base64 = boost::beast::detail::base64;

int base64Digit(char character) { return base64::get_inverse()[static_cast<unsigned char>(character)]; }

std::string encodeBase64(std::string_view bytes) {
  std::string text(base64::encoded_size(bytes.size()), '\0');
  base64::encode(text.data(), bytes.data(), bytes.size());
  return text;
}

std::optional<std::string> decodeBase64(std::string_view text) {
  std::string bytes;
  bytes.reserve(text.size() / 4 * 3);
  unsigned pending = 0;
  int pendingBits = 0;
  for (const char character : text) {
    const int digit = base64Digit(character);
    if (digit < 0) {
      if (std::string_view("= \t\r\n").find(character) == std::string_view::npos) return std::nullopt;
      if (character == '=') pendingBits = 0;  // Another encoded text may follow.
      continue;
    }
    pending = pending << 6 | static_cast<unsigned>(digit);
    pendingBits += 6;
    if (pendingBits < 8) continue;
    pendingBits -= 8;
    bytes += static_cast<char>(pending >> pendingBits);
  }
  return bytes;
}

}  // namespace jsb
