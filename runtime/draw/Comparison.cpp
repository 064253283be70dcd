#include "runtime/draw/Comparison.h"

#include <array>

#include "runtime/draw/Rasterizer.h"

namespace jsb::draw {

Comparison compare(const Bitmap& expected, const Bitmap& actual) {
  const ImageSize size{std::max(expected.size.width, actual.size.width),
                       std::max(expected.size.height, actual.size.height)};
  Comparison result{0, Bitmap(size)};
  for (std::uint32_t y = 0; y < size.height; ++y) {
    for (std::uint32_t x = 0; x < size.width; ++x) {
      const auto has = [&](const Bitmap& bitmap) { return x < bitmap.size.width && y < bitmap.size.height; };
      const bool isSame = has(expected) && has(actual) && expected.row(y)[x] == actual.row(y)[x];
      const std::uint32_t pale = isSame ? 192 + (expected.row(y)[x] >> 8 & 0xFF) / 4 : 0;
      result.difference.row(y)[x] = pixelOf(isSame ? pale : 255, pale, pale, 255);
      result.differingPixels += isSame ? 0 : 1;
    }
  }
  return result;
}

Bitmap halved(const Bitmap& bitmap) {
  Bitmap half({(bitmap.size.width + 1) / 2, (bitmap.size.height + 1) / 2});
  Mesh quad{{}, {0, 1, 2, 1, 3, 2}, nullptr, {Factor::One, Factor::Zero}};
  for (const float v : {0.0F, 1.0F}) {
    for (const float u : {0.0F, 1.0F}) {
      quad.vertices.push_back({u * static_cast<float>(half.size.width), v * static_cast<float>(half.size.height), u, v,
                               255, 255, 255, 255});
    }
  }
  rasterize({&quad, 1}, std::array{&bitmap}, half);
  return half;
}

}  // namespace jsb::draw
