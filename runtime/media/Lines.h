#pragma once

#include <vector>

#include "runtime/media/SystemFonts.h"

// Turns a line of text into glyphs. `own` is a font from the package, or null. As on a phone, a character that it lacks
// comes from a system font.
namespace jsb {

/// Lengths are in 65,536ths of an em.
struct Line {
  static constexpr std::int64_t kEm = 65536;

  struct Glyph {
    const Font* font;
    /// 0 is the box, for a character that no font has.
    std::uint32_t index;
    char32_t character;
    /// From the left of the line, and up from its baseline.
    std::int64_t x;
    std::int64_t y = 0;
  };

  std::vector<Glyph> glyphs;
  std::int64_t width = 0;
};

/// A glyph for each character, from the left. That is enough for Latin, Greek, Cyrillic, Chinese, Japanese and Korean.
Line plainLine(std::u32string_view text, const Font* own, SystemFonts& system);

/// Letters join, marks find their places, and the line runs in the direction of its first letter. Throws a jsb::Error
/// if HarfBuzz or FriBidi is not installed.
Line shapedLine(std::u32string_view text, const Font* own, SystemFonts& system);

}  // namespace jsb
