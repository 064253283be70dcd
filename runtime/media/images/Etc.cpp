// ETC1, ETC2 and EAC alpha, as the Khronos Data Format Specification defines them.

#include <algorithm>
#include <array>

#include "runtime/base/ByteOrder.h"
#include "runtime/media/images/GpuCodecs.h"

namespace jsb {
namespace {

using Rgb = std::array<int, 3>;
/// Column by column, as a block numbers them.
using EtcPixels = std::array<Pixel, 16>;

constexpr std::array<int, 8> kEtcDistances{3, 6, 11, 16, 23, 32, 41, 64};

Pixel clampedByte(int value) { return std::clamp(value, 0, 255); }

Pixel brightened(const Rgb& color, int amount) {
  return pixelOf(clampedByte(color[0] + amount), clampedByte(color[1] + amount), clampedByte(color[2] + amount), 255);
}

Rgb widenedRgb(const Rgb& color, int bits) {
  return {widened(color[0], bits, 8), widened(color[1], bits, 8), widened(color[2], bits, 8)};
}

/// Red, green and blue, whose fields are `step` bits apart.
Rgb rgbAt(std::uint64_t block, int lowestOfBlue, int count, int step) {
  return {bitsOf(block, lowestOfBlue + 2 * step, count), bitsOf(block, lowestOfBlue + step, count),
          bitsOf(block, lowestOfBlue, count)};
}

int etcChoiceOf(std::uint64_t block, int pixel) { return bitsOf(block, 16 + pixel, 1) << 1 | bitsOf(block, pixel, 1); }

/// ETC1's two modes: each half has a colour, which a pixel makes lighter or darker by a small step or a large one.
EtcPixels decodeHalves(std::uint64_t block, const Rgb& first, const Rgb& second) {
  static constexpr int kSteps[8][2] = {{2, 8}, {5, 17}, {9, 29}, {13, 42}, {18, 60}, {24, 80}, {33, 106}, {47, 183}};
  const bool isStacked = bitsOf(block, 32, 1) != 0;
  EtcPixels pixels;
  for (int at = 0; at < 16; ++at) {
    const bool isFirst = (isStacked ? at % 4 : at / 4) < 2;
    const int choice = etcChoiceOf(block, at);
    const int step = kSteps[bitsOf(block, isFirst ? 37 : 34, 3)][choice % 2];
    pixels[at] = brightened(isFirst ? first : second, choice < 2 ? step : -step);
  }
  return pixels;
}

EtcPixels chooseFrom(std::uint64_t block, const std::array<Pixel, 4>& palette) {
  EtcPixels pixels;
  for (int at = 0; at < 16; ++at) pixels[at] = palette[etcChoiceOf(block, at)];
  return pixels;
}

EtcPixels decodeTMode(std::uint64_t block) {
  const Rgb lone =
      widenedRgb({bitsOf(block, 59, 2) << 2 | bitsOf(block, 56, 2), bitsOf(block, 52, 4), bitsOf(block, 48, 4)}, 4);
  const Rgb middle = widenedRgb(rgbAt(block, 36, 4, 4), 4);
  const int distance = kEtcDistances[bitsOf(block, 34, 2) << 1 | bitsOf(block, 32, 1)];
  return chooseFrom(
      block, {brightened(lone, 0), brightened(middle, distance), brightened(middle, 0), brightened(middle, -distance)});
}

EtcPixels decodeHMode(std::uint64_t block) {
  const Rgb first = widenedRgb({bitsOf(block, 59, 4), bitsOf(block, 56, 3) << 1 | bitsOf(block, 52, 1),
                                bitsOf(block, 51, 1) << 3 | bitsOf(block, 47, 3)},
                               4);
  const Rgb second = widenedRgb(rgbAt(block, 35, 4, 4), 4);
  // The order of the colours stands for the last bit.
  const int distance = kEtcDistances[bitsOf(block, 34, 1) << 2 | bitsOf(block, 32, 1) << 1 | (first >= second ? 1 : 0)];
  return chooseFrom(block, {brightened(first, distance), brightened(first, -distance), brightened(second, distance),
                            brightened(second, -distance)});
}

/// A gradient through the colours of three corners.
EtcPixels decodePlanar(std::uint64_t block) {
  const auto corner = [](int red, int green, int blue) {
    return Rgb{widened(red, 6, 8), widened(green, 7, 8), widened(blue, 6, 8)};
  };
  const Rgb origin = corner(bitsOf(block, 57, 6), bitsOf(block, 56, 1) << 6 | bitsOf(block, 49, 6),
                            bitsOf(block, 48, 1) << 5 | bitsOf(block, 43, 2) << 3 | bitsOf(block, 39, 3));
  const Rgb right =
      corner(bitsOf(block, 34, 5) << 1 | bitsOf(block, 32, 1), bitsOf(block, 25, 7), bitsOf(block, 19, 6));
  const Rgb below = corner(bitsOf(block, 13, 6), bitsOf(block, 6, 7), bitsOf(block, 0, 6));
  EtcPixels pixels;
  for (int at = 0; at < 16; ++at) {
    const auto channel = [&, x = at / 4, y = at % 4](int part) {
      return (x * right[part] + y * below[part] + (4 - x - y) * origin[part] + 2) >> 2;
    };
    pixels[at] = brightened({channel(0), channel(1), channel(2)}, 0);
  }
  return pixels;
}

EtcPixels decodeEtcColors(std::uint64_t block) {
  const bool isDifferential = bitsOf(block, 33, 1) != 0;
  if (!isDifferential)
    return decodeHalves(block, widenedRgb(rgbAt(block, 44, 4, 8), 4), widenedRgb(rgbAt(block, 40, 4, 8), 4));
  // A difference that leaves the range has no meaning in ETC1. In ETC2, its channel picks a further mode.
  constexpr std::array kModeOfChannel{decodeTMode, decodeHMode, decodePlanar};
  const Rgb first = rgbAt(block, 43, 5, 8);
  Rgb second = rgbAt(block, 40, 3, 8);
  for (int part = 0; part < 3; ++part) {
    second[part] += first[part] - (second[part] < 4 ? 0 : 8);
    if (second[part] < 0 || second[part] > 31) return kModeOfChannel[part](block);
  }
  return decodeHalves(block, widenedRgb(first, 5), widenedRgb(second, 5));
}

void applyEacAlpha(std::uint64_t block, EtcPixels& pixels) {
  // The steps up. Each step down is one longer.
  static constexpr int kSteps[16][4] = {{2, 5, 8, 14}, {2, 6, 9, 12}, {1, 4, 7, 12}, {1, 3, 5, 12},
                                        {2, 5, 7, 11}, {2, 6, 8, 10}, {3, 6, 7, 10}, {2, 4, 7, 10},
                                        {1, 5, 7, 9},  {1, 4, 7, 9},  {1, 3, 7, 9},  {1, 4, 6, 9},
                                        {2, 3, 6, 9},  {0, 1, 2, 9},  {3, 5, 7, 8},  {2, 4, 6, 8}};
  for (int at = 0; at < 16; ++at) {
    const int choice = bitsOf(block, 45 - 3 * at, 3);
    const int step = kSteps[bitsOf(block, 48, 4)][choice % 4];
    const int alpha = bitsOf(block, 56, 8) + bitsOf(block, 52, 4) * (choice < 4 ? -step - 1 : step);
    pixels[at] = (pixels[at] & ~kOpaque) | clampedByte(alpha) << 24;
  }
}

}  // namespace

void decodeEtc(std::string_view blocks, bool hasAlpha, Bitmap& bitmap) {
  const auto [width, height] = bitmap.size;
  for (std::uint32_t top = 0; top < height; top += 4) {
    for (std::uint32_t left = 0; left < width; left += 4, blocks.remove_prefix(hasAlpha ? 16 : 8)) {
      EtcPixels pixels = decodeEtcColors(bigEndianAt(blocks, hasAlpha ? 8 : 0, 8));
      if (hasAlpha) applyEacAlpha(bigEndianAt(blocks, 0, 8), pixels);
      for (std::uint32_t at = 0; at < 16; ++at) {
        if (left + at / 4 < width && top + at % 4 < height) bitmap.row(top + at % 4)[left + at / 4] = pixels[at];
      }
    }
  }
}

}  // namespace jsb
