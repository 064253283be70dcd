#pragma once

#include <map>

#include "runtime/media/Font.h"

namespace jsb {

/// The fonts that stand in for a phone's. They are part of the program, so that text looks the same on every machine.
/// Each is opened when it is first needed.
class SystemFonts {
 public:
  /// Liberation Sans, which has Arial's widths, and Greek, Cyrillic and Hebrew too.
  const Font& latin();
  /// WenQuanYi Micro Hei, which has Japanese and Korean too.
  const Font& chinese();
  /// One of Noto's fonts for the other scripts, or else the Chinese one. Null if none has the character.
  const Font* beyondLatin(char32_t character);

 private:
  const Font& open(std::string_view bytes);

  std::map<const char*, Font> _opened;
};

}  // namespace jsb
