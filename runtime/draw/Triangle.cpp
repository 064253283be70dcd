#include "runtime/draw/Triangle.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace jsb::draw {
namespace {

__extension__ using Wide = __int128;

constexpr std::int64_t kSubpixels = 256;
constexpr std::int64_t kCentre = kSubpixels / 2;
// With these bounds no product below overflows.
constexpr double kFarthest = 1 << 21;
constexpr std::int64_t kSteepest = std::int64_t{1} << 45;

/// The product of two floats is exact in a double, so every machine rounds it alike.
std::int64_t toSubpixels(double value) { return std::llround(std::clamp(value, -kFarthest, kFarthest) * kSubpixels); }

std::int64_t bounded(Wide value) { return static_cast<std::int64_t>(std::clamp<Wide>(value, -kSteepest, kSteepest)); }

std::uint32_t toChannel(float value) {
  return static_cast<std::uint32_t>(std::lround(std::clamp(value, 0.0F, 255.0F)));
}

Pixel colorOf(const Vertex* corner) {
  return pixelOf(toChannel(corner->red), toChannel(corner->green), toChannel(corner->blue), toChannel(corner->alpha));
}

bool isFinite(const Vertex* corner) {
  return std::ranges::all_of(std::bit_cast<std::array<float, 8>>(*corner),
                             [](float value) { return std::isfinite(value); });
}

/// The first row whose centre lies below this height.
int rowAfter(std::int64_t y) { return static_cast<int>((y + kCentre) >> 8); }

}  // namespace

std::optional<Triangle> Triangle::make(std::array<const Vertex*, 3> corners, ImageSize textureSize, Box clip,
                                       bool isInSpace) {
  if (!std::ranges::all_of(corners, isFinite)) return std::nullopt;
  for (const int pair : {0, 1, 0}) {
    if (corners[pair + 1]->y < corners[pair]->y) std::swap(corners[pair], corners[pair + 1]);
  }
  Triangle triangle;
  for (int i = 0; i < 3; ++i) triangle._corners[i] = {toSubpixels(corners[i]->x), toSubpixels(corners[i]->y)};
  const auto& [first, second, third] = triangle._corners;
  const Point toSecond{second.x - first.x, second.y - first.y};
  const Point toThird{third.x - first.x, third.y - first.y};
  const std::int64_t area = toSecond.x * toThird.y - toThird.x * toSecond.y;
  triangle._clip = {clip.left, std::max(clip.top, rowAfter(first.y)), clip.right,
                    std::min(clip.bottom, rowAfter(third.y))};
  const auto [leftmost, rightmost] = std::minmax({first.x, second.x, third.x});
  const bool isAside = rightmost < clip.left * kSubpixels || leftmost > clip.right * kSubpixels;
  if (area == 0 || isAside || triangle.top() >= triangle.bottom()) return std::nullopt;
  const Pixel color = colorOf(corners[0]);
  if (color == colorOf(corners[1]) && color == colorOf(corners[2])) triangle._flatColor = color;
  if (isInSpace) return triangle;

  const auto planeOf = [&](const auto& read) {
    const auto valueAt = [&](int corner) { return Wide{read(corners[corner])} << (Ramp::kFractionBits - 8); };
    const Wide bySecond = (valueAt(1) - valueAt(0)) * kSubpixels;
    const Wide byThird = (valueAt(2) - valueAt(0)) * kSubpixels;
    return Plane{bounded(valueAt(0)), bounded((bySecond * toThird.y - byThird * toSecond.y) / area),
                 bounded((byThird * toSecond.x - bySecond * toThird.x) / area)};
  };
  triangle._planes[U] =
      planeOf([&](const Vertex* corner) { return toSubpixels(double{corner->u} * textureSize.width); });
  triangle._planes[V] =
      planeOf([&](const Vertex* corner) { return toSubpixels(double{corner->v} * textureSize.height); });
  for (int channel = 0; channel < 4 && !triangle._flatColor; ++channel) {
    triangle._planes[Red + channel] =
        planeOf([&](const Vertex* corner) { return (colorOf(corner) >> 8 * channel & 0xFF) << 8; });
  }
  return triangle;
}

std::pair<int, int> Triangle::span(int y) const {
  const std::int64_t centre = y * kSubpixels + kCentre;
  // The first pixel whose centre is not to the left of the edge.
  const auto crossing = [&](const Point& from, const Point& to) {
    const std::int64_t height = from.x == to.x ? 1 : to.y - from.y;
    const std::int64_t distance = (from.x - kCentre) * height + (to.x - from.x) * (centre - from.y);
    const std::int64_t subpixel = height == 1 ? distance : distance / height + (distance % height > 0 ? 1 : 0);
    return static_cast<int>(std::clamp<std::int64_t>((subpixel + kSubpixels - 1) >> 8, _clip.left, _clip.right));
  };
  const int onLongEdge = crossing(_corners[0], _corners[2]);
  const int onShortEdge =
      centre <= _corners[1].y ? crossing(_corners[0], _corners[1]) : crossing(_corners[1], _corners[2]);
  return {std::min(onLongEdge, onShortEdge), std::max(onLongEdge, onShortEdge)};
}

Triangle::Ramps Triangle::ramps(int wanted, int x, int y) const {
  Ramps ramps;
  for (int value = 0; value < wanted; ++value) {
    const Plane& plane = _planes[value];
    const Wide change = Wide{plane.across} * (x * kSubpixels + kCentre - _corners[0].x) +
                        Wide{plane.down} * (y * kSubpixels + kCentre - _corners[0].y);
    ramps[value] = {bounded(plane.atFirstCorner + (change >> 8)), plane.across};
  }
  return ramps;
}

}  // namespace jsb::draw
