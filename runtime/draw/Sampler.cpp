#include "runtime/draw/Sampler.h"

#include <algorithm>
#include <utility>

#include "runtime/draw/Lanes.h"

namespace jsb::draw {
namespace {

constexpr std::int64_t kTexel = std::int64_t{1} << Ramp::kFractionBits;
/// Past this many texels for each pixel, mixing two whole rows would be wasted work.
constexpr int kMostShrinking = 4;

std::int64_t texelOf(std::int64_t position) { return position >> Ramp::kFractionBits; }
/// How far past that texel's centre, in 256ths.
std::uint32_t shareOf(std::int64_t position) { return position >> (Ramp::kFractionBits - 8) & 0xFF; }

template <bool kRepeats>
std::int64_t within(std::int64_t texel, std::int64_t count) {
  if (static_cast<std::uint64_t>(texel) < static_cast<std::uint64_t>(count)) return texel;
  return kRepeats ? (texel % count + count) % count : std::clamp<std::int64_t>(texel, 0, count - 1);
}

using PixelPairs = std::uint64_t __attribute__((vector_size(16)));

std::uint64_t pairAt(const Pixel* pixels) {
  std::uint64_t pair = 0;
  std::memcpy(&pair, pixels, sizeof pair);
  return pair;
}

/// Four pixels, and the one to the right of each.
struct Neighbours {
  Pixels left;
  Pixels right;

  static Neighbours of(const std::array<std::uint64_t, kLanes>& pairs) {
    const auto low = Pixels(PixelPairs{pairs[0], pairs[1]});
    const auto high = Pixels(PixelPairs{pairs[2], pairs[3]});
    return {__builtin_shufflevector(low, high, 0, 2, 4, 6), __builtin_shufflevector(low, high, 1, 3, 5, 7)};
  }
};

Pixels sharesOf(Pixels positions) { return positions >> (Ramp::kFractionBits - 8) & 0xFF; }

}  // namespace

Sampler::Sampler(std::size_t longestRow)
    : _mixedRow((longestRow + 2 * kLanes) * kMostShrinking), _texels(longestRow + kLanes) {}

const Pixel* Sampler::sample(const Bitmap& texture, const Style& style, Ramp u, Ramp v, int count) {
  // Filtering measures from the centres of texels. Half a 256th makes the shares round to the nearest.
  const std::int64_t shift = kTexel / 512 - (style.isNearest ? 0 : kTexel / 2);
  u.start += shift;
  v.start += shift;
  const bool isUpright = v.step == 0 && std::abs(u.step) <= kMostShrinking * kTexel;
  if (isUpright && !style.repeats && !style.isNearest) return sampleUpright(texture, u, v.start, count);
  return style.repeats ? sampleFreely<true>(texture, style.isNearest, u, v, count)
                       : sampleFreely<false>(texture, style.isNearest, u, v, count);
}

/// Gives the same pixels as `sampleFreely`. It mixes two rows once, and reads a sprite at its own size with no filter.
const Pixel* Sampler::sampleUpright(const Bitmap& texture, Ramp u, std::int64_t v, int count) {
  const int whole = (count + kLanes - 1) / kLanes * kLanes;
  const std::int64_t first = texelOf(std::min(u.start, u.at(whole - 1)));
  const std::int64_t last = texelOf(std::max(u.start, u.at(whole - 1))) + 1;
  const Pixel* row = mixRows(texture, first, static_cast<int>(last - first + 1), v);
  if (u.step == kTexel && shareOf(u.start) == 0) return row;

  Pixel* texels = _texels.data();
  if (u.step == kTexel) {
    const Pixels share = repeated(shareOf(u.start));
    for (int x = 0; x < whole; x += kLanes) store(texels + x, mix(load(row + x), load(row + x + 1), share));
    return texels;
  }
  // The middle of a sliced sprite is often of one colour.
  if (std::equal(row, row + (last - first), row + 1)) {
    for (int x = 0; x < whole; x += kLanes) store(texels + x, repeated(*row));
    return texels;
  }
  Positions positions(u);
  std::int64_t position = u.start - first * kTexel;
  const auto nextPair = [&] { return pairAt(row + texelOf(std::exchange(position, position + u.step))); };
  for (int x = 0; x < whole; x += kLanes) {
    const auto [left, right] = Neighbours::of({nextPair(), nextPair(), nextPair(), nextPair()});
    store(texels + x, mix(left, right, sharesOf(positions.next())));
  }
  return texels;
}

/// So many texels from `first`, at the height `v`. Those beyond the texture's sides are its outermost.
const Pixel* Sampler::mixRows(const Bitmap& texture, std::int64_t first, int count, std::int64_t v) {
  const std::int64_t width = texture.size.width;
  const Pixel* upper = texture.row(within<false>(texelOf(v), texture.size.height));
  const Pixel* lower = texture.row(within<false>(texelOf(v) + 1, texture.size.height));
  if (shareOf(v) == 0 && first >= 0 && first + count <= width) return upper + first;

  const Pixels share = repeated(shareOf(v));
  Pixel* mixed = _mixedRow.data();
  for (std::int64_t done = 0; done < count; done += kLanes) {
    const std::int64_t inside = first + done < 0 ? 0 : std::min<std::int64_t>(count, width - first - kLanes + 1);
    for (; done < inside; done += kLanes)
      store(mixed + done, mix(load(upper + first + done), load(lower + first + done), share));
    const auto clamped = [&](const Pixel* row) {
      const auto texel = [&](int lane) { return row[within<false>(first + done + lane, width)]; };
      return Pixels{texel(0), texel(1), texel(2), texel(3)};
    };
    if (done < count) store(mixed + done, mix(clamped(upper), clamped(lower), share));
  }
  return _mixedRow.data();
}

template <bool kRepeats>
const Pixel* Sampler::sampleFreely(const Bitmap& texture, bool isNearest, Ramp u, Ramp v, int count) {
  const ImageSize size = texture.size;
  const auto rowAt = [&](std::int64_t y) { return texture.row(within<kRepeats>(y, size.height)); };
  if (isNearest) {
    for (int x = 0; x < count; ++x)
      _texels[x] = rowAt(texelOf(v.at(x)))[within<kRepeats>(texelOf(u.at(x)), size.width)];
    return _texels.data();
  }
  Positions across(u);
  Positions down(v);
  for (int x = 0; x < count; x += kLanes) {
    const auto pair = [&](int lane, int rowsDown) {
      const Pixel* row = rowAt(texelOf(v.at(x + lane)) + rowsDown);
      const std::int64_t left = texelOf(u.at(x + lane));
      if (static_cast<std::uint64_t>(left) < size.width - 1) return pairAt(row + left);
      return row[within<kRepeats>(left, size.width)] | std::uint64_t{row[within<kRepeats>(left + 1, size.width)]} << 32;
    };
    const auto upper = Neighbours::of({pair(0, 0), pair(1, 0), pair(2, 0), pair(3, 0)});
    const auto lower = Neighbours::of({pair(0, 1), pair(1, 1), pair(2, 1), pair(3, 1)});
    const Pixels share = sharesOf(down.next());
    store(&_texels[x],
          mix(mix(upper.left, lower.left, share), mix(upper.right, lower.right, share), sharesOf(across.next())));
  }
  return _texels.data();
}

}  // namespace jsb::draw
