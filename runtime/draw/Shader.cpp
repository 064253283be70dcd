#include "runtime/draw/Shader.h"

#include <algorithm>

#include "runtime/draw/Channels.h"
#include "runtime/draw/Steps.h"

namespace jsb::draw {
namespace {

constexpr Pixel kWhite = 0xFFFFFFFF;

template <class Pixels>
Pixels toGray(Pixels pixels) {
  const Pixels gray = ((pixels & 0xFF) * 54 + (pixels >> 8 & 0xFF) * 183 + (pixels >> 16 & 0xFF) * 19 + 128) >> 8;
  return (pixels & kOpaque) | gray | gray << 8 | gray << 16;
}

/// How much is left of a stroke, up to 255, by the smooth step of Creator's shader.
std::uint32_t strokeCover(std::int64_t distance, std::int64_t fadeWidth) {
  const std::int64_t inside =
      (std::int64_t{1} << Ramp::kFractionBits) - std::min(std::abs(distance), std::int64_t{1} << Ramp::kFractionBits);
  if (inside >= fadeWidth) return 255;
  const auto share = static_cast<std::uint32_t>(inside * 255 / fadeWidth);
  return share * share * (3 * 255 - 2 * share) / (255 * 255);
}

void fadeEdges(Ramp distance, std::int64_t fadeWidth, int count, Pixel* colors) {
  for (int x = 0; x < count && fadeWidth > 0; ++x)
    colors[x] = multiply(colors[x], strokeCover(distance.at(x), fadeWidth) * 0x01010101);
}

void fillWith(Pixel color, int count, Pixel* colors) {
  inLanes([=]<class Pixels> {
    for (int x = 0; x < count; x += kLanes<Pixels>) store(colors + x, repeated<Pixels>(color));
  });
}

/// The ramps are those of red, green, blue and alpha.
void fillGradient(std::span<Ramp, 4> ramps, int count, Pixel* colors) {
  for (Ramp& ramp : ramps) ramp.start += 1 << (Ramp::kFractionBits - 1);
  const auto fits = [count](const Ramp& ramp) {
    return std::in_range<std::uint32_t>(ramp.start) && std::in_range<std::uint32_t>(ramp.at(count - 1));
  };
  if (std::ranges::all_of(ramps, fits)) {
    return inLanes([=]<class Pixels> {
      std::array steps{Steps<Pixels>(ramps[0]), Steps<Pixels>(ramps[1]), Steps<Pixels>(ramps[2]),
                       Steps<Pixels>(ramps[3])};
      for (int x = 0; x < count; x += kLanes<Pixels>) {
        store(colors + x, steps[0].next() >> 8 | (steps[1].next() & 0xFF00) | (steps[2].next() & 0xFF00) << 8 |
                              (steps[3].next() & 0xFF00) << 16);
      }
    });
  }
  for (int x = 0; x < count; ++x) {
    const auto channel = [&](int index) {
      return static_cast<std::uint32_t>(std::clamp<std::int64_t>(ramps[index].at(x) >> Ramp::kFractionBits, 0, 255));
    };
    colors[x] = pixelOf(channel(0), channel(1), channel(2), channel(3));
  }
}

}  // namespace

Shader::Shader(std::size_t longestRow) : _sampler(longestRow), _colors(longestRow + kMostLanes) {}

const Pixel* Shader::shade(const Job& job, int left, int y, int count) {
  const Style& style = job.mesh->style;
  const std::optional<Pixel> flat = job.triangle.flatColor();
  const int wanted = flat ? Triangle::Red : Triangle::ValueCount;
  Triangle::Ramps ramps =
      job.perspective != nullptr ? job.perspective->ramps(wanted, left, y, count) : job.triangle.ramps(wanted, left, y);
  Pixel* colors = _colors.data();
  if (!flat) fillGradient(std::span(ramps).subspan<Triangle::Red>(), count, colors);
  if (job.texture == nullptr) {
    if (flat) fillWith(*flat, count, colors);
    if (style.fadesEdges) fadeEdges(ramps[Triangle::U], job.triangle.slope(Triangle::U), count, colors);
    return colors;
  }
  const Pixel* texels = _sampler.sample(*job.texture, style, ramps[Triangle::U], ramps[Triangle::V], count);
  if (flat == kWhite && !style.isGray) return texels;
  inLanes([=, isGray = style.isGray]<class Pixels> {
    for (int x = 0; x < count; x += kLanes<Pixels>) {
      const auto plain = load<Pixels>(texels + x);
      store(colors + x,
            multiply(isGray ? toGray(plain) : plain, flat ? repeated<Pixels>(*flat) : load<Pixels>(colors + x)));
    }
  });
  return colors;
}

}  // namespace jsb::draw
