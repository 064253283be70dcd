#pragma once

#include <string_view>
#include <vector>

#include "runtime/media/ImageSize.h"

namespace jsb {

/// Red is in the lowest byte and alpha in the highest, so that memory holds RGBA.
using Pixel = std::uint32_t;

constexpr Pixel kOpaque = 0xFF000000;

constexpr Pixel pixelOf(std::uint32_t red, std::uint32_t green, std::uint32_t blue, std::uint32_t alpha) {
  return red | green << 8 | blue << 16 | alpha << 24;
}

/// Pixels in rows, from the top left.
struct Bitmap {
  Bitmap() = default;
  explicit Bitmap(ImageSize extent) : size(extent), pixels(std::size_t{extent.width} * extent.height) {}

  Pixel* row(std::size_t y) { return pixels.data() + y * size.width; }
  const Pixel* row(std::size_t y) const { return pixels.data() + y * size.width; }
  std::string_view bytes() const {
    return {reinterpret_cast<const char*>(pixels.data()), pixels.size() * sizeof(Pixel)};
  }

  ImageSize size;
  std::vector<Pixel> pixels;
};

}  // namespace jsb
