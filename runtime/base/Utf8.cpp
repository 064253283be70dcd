#include "runtime/base/Utf8.h"

#include <boost/locale/utf.hpp>

#include "runtime/base/Text.h"

bool jsb::isUtf8(std::string_view text) {
  namespace utf = boost::locale::utf;
  if (isAscii(text)) return true;
  for (const char* next = text.begin(); next != text.end();) {
    if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, text.end()))) return false;
  }
  return true;
}
