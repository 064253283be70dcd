#include "runtime/plist/XmlText.h"

#include <boost/locale/utf.hpp>

namespace jsb::plist {

std::string fittedToXml(std::string_view text) {
  std::string fitted;
  for (const char* next = text.begin(); next != text.end();) {
    const char* start = next;
    const auto code = boost::locale::utf::utf_traits<char>::decode(next, text.end());
    const bool isAllowed = code == '\t' || code == '\n' || code == '\r' || (code >= ' ' && code < 0xFFFE) ||
                           (code >= 0x10000 && code <= 0x10FFFF);
    isAllowed ? fitted.append(start, next) : fitted.append("\uFFFD");
  }
  return fitted;
}

}  // namespace jsb::plist
