#include "runtime/draw/CanvasPainter.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"
#include "runtime/media/SystemFonts.h"

namespace jsb::draw {
namespace {

constexpr std::size_t kMostOpenFonts = 16;
constexpr double kLargestFontSize = 2048;
/// In ems, as the width of a character that no font has.
constexpr double kBoxAdvance = 0.75;

/// What is not a number counts as the least.
double limited(double value, double least, double most) { return value > least ? std::min(value, most) : least; }

long toSixtyFourths(double pixels) { return std::lround(limited(pixels, -2.0 * kMaxSide, 2.0 * kMaxSide) * 64); }

/// Neither the colour nor the pixels are premultiplied.
void coverPixels(Pixel* pixels, int count, Pixel color, std::uint32_t coverage) {
  const std::uint32_t upperWeight = (color >> 24) * coverage;
  for (int x = 0; x < count && upperWeight > 0; ++x) {
    const std::uint32_t lowerWeight = (pixels[x] >> 24) * (255 * 255 - upperWeight) / 255;
    const std::uint32_t total = upperWeight + lowerWeight;
    const auto channel = [&](int shift) {
      return ((color >> shift & 0xFF) * upperWeight + (pixels[x] >> shift & 0xFF) * lowerWeight + total / 2) / total;
    };
    pixels[x] = pixelOf(channel(0), channel(8), channel(16), (total + 127) / 255);
  }
}

void fillRectangle(const CanvasStep& step, Bitmap& bitmap) {
  const auto across = [&](double x) { return static_cast<int>(std::lround(limited(x, 0, bitmap.size.width))); };
  const auto down = [&](double y) { return std::lround(limited(y, 0, bitmap.size.height)); };
  for (long y = down(step.y); y < down(step.y + step.height); ++y) {
    coverPixels(bitmap.row(y) + across(step.x), across(step.x + step.width) - across(step.x), step.color, 255);
  }
}

struct Glyph {
  char32_t character;
  const Font* font;
  /// In 65,536ths of an em, from the start of the line.
  std::int64_t offset;
};

/// The last entry only marks the end. A font from the package is kerned, as it is when it is measured.
std::vector<Glyph> layOut(const CanvasStep& step, const std::vector<const Font*>& fonts,
                          std::vector<std::string>& omissions) {
  std::vector<Glyph> glyphs;
  std::int64_t pen = 0;
  char32_t previous = 0;
  for (const char32_t character : step.text) {
    const auto found =
        std::ranges::find_if(fonts, [&](const Font* font) { return font->advance(0, character).has_value(); });
    const Font* font = found != fonts.end() ? *found : fonts[fonts.size() - 2];
    const double own = font->advance(0, character).value_or(kBoxAdvance);
    const bool isKerned = !step.fontFile.empty() && font == fonts.front();
    pen += std::llround((isKerned ? font->advance(previous, character).value_or(own) : own) * 65536);
    glyphs.push_back({character, font, pen - std::llround(own * 65536)});
    previous = character;
    if (found != fonts.end()) continue;
    std::array<char, 16> code{};
    std::snprintf(code.data(), code.size(), "U+%04X", static_cast<unsigned>(character));
    omissions.push_back(concat("no font has the character ", code.data(), ", so it is drawn as a box"));
  }
  glyphs.push_back({0, nullptr, pen});
  return glyphs;
}

/// The line is stretched to the width at which the engine has laid it out, since some characters' are estimates.
void drawText(const CanvasStep& step, const std::vector<Glyph>& glyphs, Bitmap& bitmap) {
  const auto length = static_cast<double>(std::max<std::int64_t>(glyphs.back().offset, 1));
  GlyphPose pose{.size = toSixtyFourths(limited(step.height, 0, kLargestFontSize)),
                 .baseline = toSixtyFourths(std::round(step.y)),
                 .strokeWidth = toSixtyFourths(limited(step.strokeWidth, 0, kLargestFontSize)),
                 .isBold = step.isBold,
                 .isItalic = step.isItalic};
  const long reach = 4 * pose.size + pose.strokeWidth;
  for (const Glyph& glyph : glyphs) {
    pose.x = toSixtyFourths(step.x + step.width * static_cast<double>(glyph.offset) / length);
    if (glyph.font == nullptr || pose.x < -reach || pose.x > 64L * bitmap.size.width + reach) continue;
    glyph.font->draw(glyph.character, pose, bitmap.size, [&](int x, int y, int count, std::uint8_t coverage) {
      coverPixels(bitmap.row(y) + x, count, step.color, coverage);
    });
  }
}

}  // namespace

std::vector<const Font*> CanvasPainter::fontsFor(const std::string& file, const ReadFile& read,
                                                 std::vector<std::string>& omissions) {
  if (_systemFonts.empty()) {
    _systemFonts.push_back(openLatinFont());
    _systemFonts.push_back(openChineseFont());
  }
  std::vector<const Font*> fonts{&_systemFonts.front(), &_systemFonts.back()};
  if (file.empty()) return fonts;
  const auto failure = failureOf([&] {
    if (_fonts.size() > kMostOpenFonts) _fonts.clear();
    if (!_fonts.contains(file)) _fonts.try_emplace(file, file, read(file));
    fonts.insert(fonts.begin(), &_fonts.at(file));
  });
  if (failure) omissions.push_back(*failure + ", so a system font stands in");
  return fonts;
}

Bitmap CanvasPainter::paint(const Canvas& canvas, const ReadFile& read, std::vector<std::string>& omissions) {
  Bitmap bitmap(canvas.size);
  for (const CanvasStep& step : canvas.steps) {
    step.text.empty() ? fillRectangle(step, bitmap)
                      : drawText(step, layOut(step, fontsFor(step.fontFile, read, omissions), omissions), bitmap);
  }
  return bitmap;
}

}  // namespace jsb::draw
