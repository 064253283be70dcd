#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/media/ImageSize.h"

struct hb_font_t;

namespace jsb {

/// How a glyph is drawn. Lengths are in 64ths of a pixel, from the top left.
struct GlyphPose {
  long size = 0;
  long x = 0;
  long baseline = 0;
  /// Not 0 for a round-joined line along the glyph's edge, in place of its inside.
  long strokeWidth = 0;
  bool isBold = false;
  bool isItalic = false;
};

/// The metrics and shapes of one scalable font, with no hinting.
class Font {
 public:
  /// Throws a jsb::Error that starts with `name` if the bytes are no scalable font.
  Font(std::string_view name, std::string bytes);
  /// For bytes that outlive the font, and so need no copy.
  static Font overLastingBytes(std::string_view name, std::string_view bytes);
  Font(Font&&) noexcept;
  Font& operator=(Font&&) noexcept;
  ~Font();

  /// How far `character` moves the pen when it follows `previous` (0 for none), in units of the font size.
  /// Empty if the font has no such character.
  std::optional<double> advance(char32_t previous, char32_t character) const;

  /// 0 if the font has no such character.
  std::uint32_t glyphOf(char32_t character) const;
  /// It lasts as long as this font does.
  hb_font_t* forHarfBuzz() const;

  /// Gets a run of pixels in one row, and how much of each the glyph covers, up to 255.
  using SpanPainter = std::function<void(int x, int y, int length, std::uint8_t coverage)>;
  /// Gives only the spans within `clip`. Glyph 0 is the font's box.
  void draw(std::uint32_t glyph, const GlyphPose& pose, ImageSize clip, const SpanPainter& paint) const;

 private:
  struct Face;
  Font();
  void open(std::string_view name, std::string_view bytes);

  std::unique_ptr<Face> _face;
};

/// Whether a TrueType or OpenType file ends before its tables do. FreeType passes over that, and gives what is there.
bool isFontCutShort(std::string_view bytes);

}  // namespace jsb
