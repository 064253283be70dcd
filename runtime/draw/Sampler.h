#pragma once

#include "runtime/draw/Triangle.h"

namespace jsb::draw {

/// Reads the texels for a row of pixels. Each thread needs its own.
class Sampler {
 public:
  explicit Sampler(std::size_t longestRow);

  /// The result lasts until the next call, and may be read in whole vectors.
  const Pixel* sample(const Bitmap& texture, const Style& style, Ramp u, Ramp v, int count);

 private:
  template <class Pixels>
  const Pixel* sampleUpright(const Bitmap& texture, Ramp u, std::int64_t v, int count);
  template <class Pixels>
  const Pixel* mixRows(const Bitmap& texture, std::int64_t first, int count, std::int64_t v);

  std::vector<Pixel> _mixedRow;
  std::vector<Pixel> _texels;
};

}  // namespace jsb::draw
