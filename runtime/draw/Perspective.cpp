#include "runtime/draw/Perspective.h"

#include <algorithm>
#include <cmath>

namespace jsb::draw {
namespace {

constexpr int kX = 0;
constexpr int kY = 1;
constexpr int kZ = 8;
constexpr int kW = 9;
constexpr int kPlanes = 6;

/// Negative outside. The first two planes are the camera's, and the rest lie well beyond the largest picture.
double distanceTo(int plane, const std::array<double, 10>& corner) {
  const double along = plane < 2 ? corner[kZ] : corner[plane < 4 ? kX : kY] / (4 * kMaxSide);
  return corner[kW] + (plane % 2 == 0 ? along : -along);
}

/// What is not a number counts as the least.
double heldWithin(double value, double most) { return value > -most ? std::min(value, most) : -most; }

/// To where a `Triangle` puts it, so that each pixel which that covers is truly inside.
float snapped(double pixels) { return static_cast<float>(std::round(heldWithin(pixels, 4 * kMaxSide) * 256) / 256); }

}  // namespace

std::span<const Projected> Clipper::clip(const std::vector<Vertex>& vertices, const Solid& solid,
                                         const std::uint32_t* indices) {
  _polygon.clear();
  for (const std::uint32_t index : std::span(indices, 3)) {
    if (index >= solid.depths.size()) return {};
    const auto [x, y, u, v, red, green, blue, alpha] = vertices[index];
    const auto [z, w] = solid.depths[index];
    _polygon.push_back({x, y, u, v, red, green, blue, alpha, z, w});
    if (!std::ranges::all_of(_polygon.back(), [](double number) { return std::isfinite(number); })) return {};
  }
  // This has the sign of the area on the screen, even where a corner is behind the camera.
  double turn = 0;
  for (int first = 0; first < 3; ++first) {
    const Corner& second = _polygon[(first + 1) % 3];
    const Corner& third = _polygon[(first + 2) % 3];
    turn += _polygon[first][kW] * (second[kX] * third[kY] - third[kX] * second[kY]);
  }
  if (turn > 0 ? solid.hidesClockwise : solid.hidesAnticlockwise) return {};

  for (int plane = 0; plane < kPlanes; ++plane) {
    if (std::ranges::any_of(_polygon, [&](const Corner& corner) { return distanceTo(plane, corner) < 0; }))
      cutBy(plane);
  }
  _projected.clear();
  for (const Corner& corner : _polygon) {
    if (corner[kW] <= 0) return {};
    const auto part = [&](int at) { return static_cast<float>(corner[at]); };
    const Vertex vertex{snapped(corner[kX] / corner[kW]),
                        snapped(corner[kY] / corner[kW]),
                        part(2),
                        part(3),
                        part(4),
                        part(5),
                        part(6),
                        part(7)};
    _projected.push_back({vertex, corner[kZ] / corner[kW], 1 / corner[kW]});
  }
  return _projected;
}

void Clipper::cutBy(int plane) {
  _uncut.swap(_polygon);
  _polygon.clear();
  for (std::size_t at = 0; at < _uncut.size(); ++at) {
    const Corner& from = _uncut[at];
    const Corner& to = _uncut[(at + 1) % _uncut.size()];
    const bool startsInside = distanceTo(plane, from) >= 0;
    if (startsInside) _polygon.push_back(from);
    if (startsInside == (distanceTo(plane, to) >= 0)) continue;
    // It is measured from the inside, so that two triangles cut the edge that they share at the very same point.
    const Corner& inner = startsInside ? from : to;
    const Corner& outer = startsInside ? to : from;
    const double share = distanceTo(plane, inner) / (distanceTo(plane, inner) - distanceTo(plane, outer));
    std::ranges::transform(inner, outer, _polygon.emplace_back().begin(),
                           [share](double start, double end) { return start + (end - start) * share; });
  }
}

Perspective::Perspective(const Projected& first, const Projected& second, const Projected& third, ImageSize textureSize)
    : _left(first.vertex.x - 0.5), _top(first.vertex.y - 0.5) {
  const auto acrossTo = [&](const Projected& corner) { return double{corner.vertex.x} - first.vertex.x; };
  const auto downTo = [&](const Projected& corner) { return double{corner.vertex.y} - first.vertex.y; };
  const double perArea = 1 / (acrossTo(second) * downTo(third) - acrossTo(third) * downTo(second));
  const auto planeOf = [&](const auto& read) {
    const double bySecond = read(second) - read(first);
    const double byThird = read(third) - read(first);
    return Plane{read(first), (bySecond * downTo(third) - byThird * downTo(second)) * perArea,
                 (byThird * acrossTo(second) - bySecond * acrossTo(third)) * perArea};
  };
  const auto valuesOf = [&](float Vertex::*part, double scale = 1) {
    return planeOf([=](const Projected& corner) { return corner.vertex.*part * scale * corner.nearness; });
  };
  _depth = planeOf([](const Projected& corner) { return corner.depth; });
  _nearness = planeOf([](const Projected& corner) { return corner.nearness; });
  _values = {valuesOf(&Vertex::u, textureSize.width),
             valuesOf(&Vertex::v, textureSize.height),
             valuesOf(&Vertex::red),
             valuesOf(&Vertex::green),
             valuesOf(&Vertex::blue),
             valuesOf(&Vertex::alpha)};
}

int Perspective::evenLength(int x, int y) const {
  // A ramp errs by a quarter of its length, times the share by which the nearness changes along it.
  const double square = 0.4 * _nearness.at(x - _left, y - _top) / std::abs(_nearness.across);
  return square > 4 ? static_cast<int>(std::min<double>(std::sqrt(square), kMaxSide)) : 2;
}

Triangle::Ramps Perspective::ramps(int wanted, int x, int y, int count) const {
  const double first = x - _left;
  const double last = first + count - 1;
  const double firstW = 1 / _nearness.at(first, y - _top);
  const double lastW = 1 / _nearness.at(last, y - _top);
  const double perPixel = 1.0 / std::max(count - 1, 1);
  Triangle::Ramps ramps;
  for (int value = 0; value < wanted; ++value) {
    const auto valueAt = [&](double column, double w) {
      return heldWithin(_values[value].at(column, y - _top) * w, 1 << 21) * (1 << Ramp::kFractionBits);
    };
    const double start = valueAt(first, firstW);
    ramps[value] = {static_cast<std::int64_t>(start),
                    static_cast<std::int64_t>((valueAt(last, lastW) - start) * perPixel)};
  }
  return ramps;
}

}  // namespace jsb::draw
