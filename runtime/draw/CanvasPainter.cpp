#include "runtime/draw/CanvasPainter.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"
#include "runtime/media/Lines.h"

namespace jsb::draw {
namespace {

constexpr std::size_t kMostOpenFonts = 16;
constexpr double kLargestFontSize = 2048;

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

void noteBoxes(const Line& line, std::vector<std::string>& omissions) {
  for (const Line::Glyph& glyph : line.glyphs) {
    if (glyph.index != 0) continue;
    std::array<char, 16> code{};
    std::snprintf(code.data(), code.size(), "U+%04X", static_cast<unsigned>(glyph.character));
    omissions.push_back(concat("no font has the character ", code.data(), ", so it is drawn as a box"));
  }
}

/// The line is stretched to the width at which the engine has laid it out, since some characters' are estimates.
void drawText(const CanvasStep& step, const Line& line, Bitmap& bitmap) {
  const auto length = static_cast<double>(std::max<std::int64_t>(line.width, 1));
  GlyphPose pose{.size = toSixtyFourths(limited(step.height, 0, kLargestFontSize)),
                 .strokeWidth = toSixtyFourths(limited(step.strokeWidth, 0, kLargestFontSize)),
                 .isBold = step.isBold,
                 .isItalic = step.isItalic};
  const long reach = 4 * pose.size + pose.strokeWidth;
  for (const Line::Glyph& glyph : line.glyphs) {
    pose.x = toSixtyFourths(step.x + step.width * static_cast<double>(glyph.x) / length);
    pose.baseline = toSixtyFourths(std::round(step.y) - step.height * static_cast<double>(glyph.y) / Line::kEm);
    if (pose.x < -reach || pose.x > 64L * bitmap.size.width + reach) continue;
    glyph.font->draw(glyph.index, pose, bitmap.size, [&](int x, int y, int count, std::uint8_t coverage) {
      coverPixels(bitmap.row(y) + x, count, step.color, coverage);
    });
  }
}

}  // namespace

const Font* CanvasPainter::fontIn(const std::string& file, const ReadFile& read, std::vector<std::string>& omissions) {
  if (file.empty()) return nullptr;
  const auto failure = failureOf([&] {
    if (_fonts.size() > kMostOpenFonts) _fonts.clear();
    if (!_fonts.contains(file)) _fonts.try_emplace(file, file, read(file));
  });
  if (failure) omissions.push_back(*failure + ", so a system font stands in");
  return failure ? nullptr : &_fonts.at(file);
}

Bitmap CanvasPainter::paint(const Canvas& canvas, const ReadFile& read, std::vector<std::string>& omissions) {
  Bitmap bitmap(canvas.size);
  for (const CanvasStep& step : canvas.steps) {
    if (step.text.empty()) {
      fillRectangle(step, bitmap);
      continue;
    }
    const Line line =
        (step.isShaped ? shapedLine : plainLine)(step.text, fontIn(step.fontFile, read, omissions), _systemFonts);
    noteBoxes(line, omissions);
    drawText(step, line, bitmap);
  }
  return bitmap;
}

}  // namespace jsb::draw
