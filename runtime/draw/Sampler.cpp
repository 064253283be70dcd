#include "runtime/draw/Sampler.h"

#include <algorithm>

#include "runtime/draw/Channels.h"
#include "runtime/draw/Steps.h"

namespace jsb::draw {
namespace {

constexpr std::int64_t kTexel = std::int64_t{1} << Ramp::kFractionBits;
/// Past this many texels for each pixel, mixing two whole rows would be wasted work.
constexpr int kMostShrinking = 4;
/// The last vector of a row may read so many texels on either side of those that count.
constexpr int kOverreach = (kMostShrinking + 1) * kMostLanes;

std::int64_t texelOf(std::int64_t position) { return position >> Ramp::kFractionBits; }
/// How far past that texel's centre, in 256ths.
std::uint32_t shareOf(std::int64_t position) { return position >> (Ramp::kFractionBits - 8) & 0xFF; }

std::int64_t within(std::int64_t texel, std::int64_t count, bool repeats = false) {
  if (static_cast<std::uint64_t>(texel) < static_cast<std::uint64_t>(count)) return texel;
  return repeats ? (texel % count + count) % count : std::clamp<std::int64_t>(texel, 0, count - 1);
}

/// Some texels, and the one to the right of each.
template <class Pixels>
struct Neighbours {
  Pixels left;
  Pixels right;

  /// `placeOf` gives each lane's address.
  template <class PlaceOf>
  static Neighbours at(const PlaceOf& placeOf) {
    using TwoPairs = std::uint64_t __attribute__((vector_size(16)));
    const auto pairAt = [&](int lane) {
      std::uint64_t pair = 0;
      std::memcpy(&pair, placeOf(lane), sizeof pair);
      return pair;
    };
    const auto pairsFrom = [&](int lane) { return FourPixels(TwoPairs{pairAt(lane), pairAt(lane + 1)}); };
    if constexpr (kLanes<Pixels> == 4) {
      const Pixels low = pairsFrom(0);
      const Pixels high = pairsFrom(2);
      return {__builtin_shufflevector(low, high, 0, 2, 4, 6), __builtin_shufflevector(low, high, 1, 3, 5, 7)};
    } else {
      // AVX2 shuffles within halves most quickly.
      const Pixels low = __builtin_shufflevector(pairsFrom(0), pairsFrom(4), 0, 1, 2, 3, 4, 5, 6, 7);
      const Pixels high = __builtin_shufflevector(pairsFrom(2), pairsFrom(6), 0, 1, 2, 3, 4, 5, 6, 7);
      return {__builtin_shufflevector(low, high, 0, 2, 8, 10, 4, 6, 12, 14),
              __builtin_shufflevector(low, high, 1, 3, 9, 11, 5, 7, 13, 15)};
    }
  }
};

/// Filters along one row of texels. `u` is measured from its first.
template <class Pixels>
void stretchRow(const Pixel* row, Ramp u, int count, Pixel* texels) {
  Steps<Pixels> steps(u);
  const auto stretch = [&](const auto& neighboursAt) {
    for (int x = 0; x < count; x += kLanes<Pixels>) {
      const Pixels places = steps.next();
      const auto [left, right] = neighboursAt(u.at(x), places >> 8);
      store(texels + x, mix(left, right, places & 0xFF));
    }
  };
#ifdef JSB_HAS_EIGHT_LANES
  // Where a vector's texels lie within one or two vectors of the row, they are picked out of those.
  if (kLanes<Pixels> == 8 && u.step > 0 && u.step <= 2 * kTexel) {
    return stretch([row, isNarrow = u.step <= kTexel](std::int64_t first, Pixels places) {
      const auto picks = places - static_cast<std::uint32_t>(texelOf(first));
      const auto pick = [&](const Pixel* from) {
        return isNarrow ? __builtin_shuffle(load<Pixels>(from), picks)
                        : __builtin_shuffle(load<Pixels>(from), load<Pixels>(from + kLanes<Pixels>), picks);
      };
      return Neighbours<Pixels>{pick(row + texelOf(first)), pick(row + texelOf(first) + 1)};
    });
  }
#endif
  stretch([row, u](std::int64_t first, Pixels /*places*/) {
    return Neighbours<Pixels>::at([&](int lane) { return row + texelOf(first + lane * u.step); });
  });
}

template <class Pixels>
void sampleFreely(const Bitmap& texture, bool repeats, Ramp u, Ramp v, int count, Pixel* texels) {
  const Pixel* pixels = texture.pixels.data();
  const std::int64_t width = texture.size.width;
  const std::int64_t height = texture.size.height;
  if (repeats) {
    u.start += (within(texelOf(u.start), width, true) - texelOf(u.start)) * kTexel;
    v.start += (within(texelOf(v.start), height, true) - texelOf(v.start)) * kTexel;
  }
  const auto isInner = [&](int x) {
    return std::cmp_less(static_cast<std::uint64_t>(texelOf(u.at(x))), width - 1) &&
           std::cmp_less(static_cast<std::uint64_t>(texelOf(v.at(x))), height - 1);
  };
  const bool isAllInner = isInner(0) && isInner(count + kLanes<Pixels>);
  Steps<Pixels> across(u);
  Steps<Pixels> down(v);
  for (int x = 0; x < count; x += kLanes<Pixels>) {
    const Pixels columns = across.next();
    const Pixels rows = down.next();
    const auto filter = [&](const Neighbours<Pixels>& upper, const Neighbours<Pixels>& lower) {
      store(texels + x,
            mix(mix(upper.left, lower.left, rows & 0xFF), mix(upper.right, lower.right, rows & 0xFF), columns & 0xFF));
    };
    if (isAllInner || (isInner(x) && isInner(x + kLanes<Pixels> - 1))) {
      const Pixels places = (rows >> 8) * texture.size.width + (columns >> 8);
      filter(Neighbours<Pixels>::at([&](int lane) { return pixels + places[lane]; }),
             Neighbours<Pixels>::at([&](int lane) { return pixels + width + places[lane]; }));
      continue;
    }
    std::array<std::array<Pixel, 4>, kLanes<Pixels>> squares{};
    for (int lane = 0; lane < std::min(kLanes<Pixels>, count - x); ++lane) {
      const std::int64_t left = within(texelOf(u.at(x + lane)), width, repeats);
      const std::int64_t right = within(texelOf(u.at(x + lane)) + 1, width, repeats);
      const Pixel* upper = pixels + width * within(texelOf(v.at(x + lane)), height, repeats);
      const Pixel* lower = pixels + width * within(texelOf(v.at(x + lane)) + 1, height, repeats);
      squares[lane] = {upper[left], upper[right], lower[left], lower[right]};
    }
    filter(Neighbours<Pixels>::at([&](int lane) { return squares[lane].data(); }),
           Neighbours<Pixels>::at([&](int lane) { return squares[lane].data() + 2; }));
  }
}

}  // namespace

Sampler::Sampler(std::size_t longestRow)
    : _mixedRow(longestRow * kMostShrinking + std::size_t{3} * kOverreach), _texels(longestRow + kMostLanes) {}

const Pixel* Sampler::sample(const Bitmap& texture, const Style& style, Ramp u, Ramp v, int count) {
  // Filtering measures from the centres of texels. Half a 256th makes the shares round to the nearest.
  const std::int64_t shift = kTexel / 512 - (style.isNearest ? 0 : kTexel / 2);
  u.start += shift;
  v.start += shift;
  if (style.isNearest) {
    for (int x = 0; x < count; ++x) {
      const Pixel* row = texture.row(within(texelOf(v.at(x)), texture.size.height, style.repeats));
      _texels[x] = row[within(texelOf(u.at(x)), texture.size.width, style.repeats)];
    }
    return _texels.data();
  }
  if (v.step == 0 && std::abs(u.step) <= kMostShrinking * kTexel && !style.repeats)
    return inLanes([&]<class Pixels> { return sampleUpright<Pixels>(texture, u, v.start, count); });
  inLanes([&]<class Pixels> { sampleFreely<Pixels>(texture, style.repeats, u, v, count, _texels.data()); });
  return _texels.data();
}

/// Gives the same pixels as `sampleFreely`. It mixes two rows once, and reads a sprite at its own size with no filter.
template <class Pixels>
const Pixel* Sampler::sampleUpright(const Bitmap& texture, Ramp u, std::int64_t v, int count) {
  const std::int64_t first = texelOf(std::min(u.start, u.at(count - 1)));
  if (u.step == kTexel && shareOf(u.start) == 0) return mixRows<Pixels>(texture, first, count, v);

  const auto length = static_cast<int>(texelOf(std::max(u.start, u.at(count - 1))) - first + 2);
  const Pixel* row = mixRows<Pixels>(texture, first, length, v);
  Pixel* texels = _texels.data();
  if (u.step == kTexel) {
    const auto share = repeated<Pixels>(shareOf(u.start));
    for (int x = 0; x < count; x += kLanes<Pixels>)
      store(texels + x, mix(load<Pixels>(row + x), load<Pixels>(row + x + 1), share));
  } else if (row[0] == row[length - 1] && std::equal(row, row + length - 1, row + 1)) {
    // The middle of a sliced sprite is often of one colour.
    for (int x = 0; x < count; x += kLanes<Pixels>) store(texels + x, repeated<Pixels>(*row));
  } else {
    stretchRow<Pixels>(row, {u.start - first * kTexel, u.step}, count, texels);
  }
  return texels;
}

/// So many texels from `first`, at the height `v`. Those beyond the texture's sides are its outermost.
template <class Pixels>
const Pixel* Sampler::mixRows(const Bitmap& texture, std::int64_t first, int count, std::int64_t v) {
  const std::int64_t width = texture.size.width;
  const std::int64_t top = within(texelOf(v), texture.size.height);
  const Pixel* upper = texture.row(top);
  const Pixel* lower = texture.row(within(texelOf(v) + 1, texture.size.height));
  const bool hasRoom = top * width >= kOverreach && (texture.size.height - 1 - top) * width >= kOverreach;
  if (shareOf(v) == 0 && first >= 0 && first + count <= width && hasRoom) return upper + first;

  const auto share = repeated<Pixels>(shareOf(v));
  Pixel* mixed = _mixedRow.data() + kOverreach;
  const auto mixFrom = [&](std::int64_t x) { return mix(load<Pixels>(upper + x), load<Pixels>(lower + x), share); };
  const auto mixOne = [&](std::int64_t x) {
    return mix(repeated<FourPixels>(upper[x]), repeated<FourPixels>(lower[x]), repeated<FourPixels>(shareOf(v)))[0];
  };
  // The processor does not foresee the jump to the next row of pixels.
  const Pixel* ahead = texture.row(within(texelOf(v) + 2, texture.size.height));
  const Pixel* further = texture.row(within(texelOf(v) + 3, texture.size.height));
  const std::int64_t start = std::clamp<std::int64_t>(-first, 0, count);
  const std::int64_t end = std::clamp<std::int64_t>(width - first, start, count);
  std::int64_t done = start;
  for (const std::int64_t last = std::min(end - 1, width - first - kLanes<Pixels>); done <= last;
       done += kLanes<Pixels>) {
    __builtin_prefetch(ahead + first + done);
    __builtin_prefetch(further + first + done);
    store(mixed + done, mixFrom(first + done));
  }
  if (done < end) {
    const auto rest = static_cast<int>(end - done);
    store(mixed + done,
          mix(loadFirst<Pixels>(rest, upper + first + done), loadFirst<Pixels>(rest, lower + first + done), share));
  }
  if (start > 0) std::fill(mixed, mixed + start, mixOne(0));
  if (end < count) std::fill(mixed + end, mixed + count, mixOne(width - 1));
  return mixed;
}

}  // namespace jsb::draw
