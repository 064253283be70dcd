#pragma once

#include <array>
#include <optional>

#include "runtime/draw/DrawList.h"

namespace jsb::draw {

/// A number along a row of pixels, with 24 bits after the point.
struct Ramp {
  static constexpr int kFractionBits = 24;

  std::int64_t start = 0;
  std::int64_t step = 0;

  std::int64_t at(int index) const { return start + step * index; }
};

/// A triangle in whole numbers, ready to be cut into rows. Its corners lie on 256ths of a pixel. It covers the pixels
/// whose centres are inside it, or on a left or bottom edge, so two triangles never share one.
class Triangle {
 public:
  /// What varies across it. The first two are in texels.
  enum Value { U, V, Red, Green, Blue, Alpha, ValueCount };
  using Ramps = std::array<Ramp, ValueCount>;

  /// Nothing if it covers no row within `clip`, or has a number that is not finite. One in space has no ramps.
  static std::optional<Triangle> make(std::array<const Vertex*, 3> corners, ImageSize textureSize, Box clip,
                                      bool isInSpace);

  int top() const { return _clip.top; }
  int bottom() const { return _clip.bottom; }
  /// The first pixel of a row, and the one after its last.
  std::pair<int, int> span(int y) const;

  /// Only so many of the values get theirs.
  Ramps ramps(int wanted, int x, int y) const;
  /// How much the value changes from one pixel to the next, across and down together.
  std::int64_t slope(Value value) const { return std::abs(_planes[value].across) + std::abs(_planes[value].down); }
  /// The colour, if all three corners have the same.
  std::optional<Pixel> flatColor() const { return _flatColor; }

 private:
  struct Point {
    std::int64_t x;
    std::int64_t y;
  };
  struct Plane {
    std::int64_t atFirstCorner;
    std::int64_t across;
    std::int64_t down;
  };

  /// From the top down.
  std::array<Point, 3> _corners{};
  std::array<Plane, ValueCount> _planes{};
  Box _clip;
  std::optional<Pixel> _flatColor;
};

}  // namespace jsb::draw
