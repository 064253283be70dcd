#pragma once

#include <span>

#include "runtime/draw/Triangle.h"

namespace jsb::draw {

/// A corner of a triangle in space, once it is on the screen.
struct Projected {
  Vertex vertex;
  /// From -1 at the camera's near plane to 1 at its far one.
  double depth;
  /// One over w.
  double nearness;
};

/// Cuts a solid's triangles down to what its camera sees.
class Clipper {
 public:
  /// The corners of a convex polygon, which last until the next call. There are none if the triangle turns its hidden
  /// side to the camera, or has a number that is not finite.
  std::span<const Projected> clip(const std::vector<Vertex>& vertices, const Solid& solid,
                                  const std::uint32_t* indices);

 private:
  /// A vertex's numbers, and then z and w.
  using Corner = std::array<double, 10>;

  void cutBy(int plane);

  std::vector<Corner> _polygon;
  std::vector<Corner> _uncut;
  std::vector<Projected> _projected;
};

/// What varies across a triangle in space. On the screen it does not vary evenly, so a row is taken in short pieces.
/// It uses only those operations on fractions that every machine rounds alike.
class Perspective {
 public:
  Perspective(const Projected& first, const Projected& second, const Projected& third, ImageSize textureSize);

  /// Gives a function from a pixel's x to its depth.
  auto depthsAlong(int y) const {
    return [atZero = _depth.at(-_left, y - _top), across = _depth.across](int x) {
      return static_cast<float>(atZero + across * x);
    };
  }
  /// So many pixels from here, a ramp is within a tenth of a pixel of the truth.
  int evenLength(int x, int y) const;
  /// Only so many of the values get one. Each is exact at the first and the last of `count` pixels.
  Triangle::Ramps ramps(int wanted, int x, int y, int count) const;

 private:
  struct Plane {
    double atFirstCorner;
    double across;
    double down;

    double at(double x, double y) const { return atFirstCorner + across * x + down * y; }
  };

  /// The first corner, measured from the centres of pixels.
  double _left;
  double _top;
  Plane _depth{};
  Plane _nearness{};
  /// Each times the nearness, since that does vary evenly.
  std::array<Plane, Triangle::ValueCount> _values{};
};

}  // namespace jsb::draw
