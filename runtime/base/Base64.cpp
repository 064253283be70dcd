#include "runtime/base/Base64.h"

#include <boost/beast/core/detail/base64.hpp>

namespace jsb {

int base64Digit(char character) {
  if (character >= 'A' && character <= 'Z') return character - 'A';
  if (character >= 'a' && character <= 'z') return character - 'a' + 26;
  if (character >= '0' && character <= '9') return character - '0' + 52;
  if (character == '+') return 62;
  return character == '/' ? 63 : -1;
}

std::string encodeBase64(std::string_view bytes) {
  namespace base64 = boost::beast::detail::base64;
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
