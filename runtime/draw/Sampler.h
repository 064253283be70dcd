#pragma once

#include <utility>

#include "runtime/draw/Lanes.h"
#include "runtime/draw/Triangle.h"

namespace jsb::draw {

/// The low 32 bits of a ramp, for four pixels at a time.
struct Positions {
  explicit Positions(Ramp ramp)
      : positions(static_cast<std::uint32_t>(ramp.start) + Pixels{0, 1, 2, 3} * static_cast<std::uint32_t>(ramp.step)),
        step(static_cast<std::uint32_t>(ramp.step) * kLanes) {}
  Pixels next() { return std::exchange(positions, positions + step); }

  Pixels positions;
  std::uint32_t step;
};

/// Reads the texels for a row of pixels. Each thread needs its own.
class Sampler {
 public:
  explicit Sampler(std::size_t longestRow);

  /// The result lasts until the next call, and may be read up to the next multiple of four pixels.
  const Pixel* sample(const Bitmap& texture, const Style& style, Ramp u, Ramp v, int count);

 private:
  const Pixel* sampleUpright(const Bitmap& texture, Ramp u, std::int64_t v, int count);
  const Pixel* mixRows(const Bitmap& texture, std::int64_t first, int count, std::int64_t v);
  template <bool kRepeats>
  const Pixel* sampleFreely(const Bitmap& texture, bool isNearest, Ramp u, Ramp v, int count);

  std::vector<Pixel> _mixedRow;
  std::vector<Pixel> _texels;
};

}  // namespace jsb::draw
