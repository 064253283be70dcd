#pragma once

#include "runtime/draw/Jobs.h"
#include "runtime/draw/Sampler.h"

namespace jsb::draw {

/// Works out the colours of a triangle's pixels, before they are blended. Each thread needs its own.
class Shader {
 public:
  explicit Shader(std::size_t longestRow);

  /// The result lasts until the next call, and may be read in whole vectors. A solid's run must be short enough for its
  /// perspective.
  const Pixel* shade(const Job& job, int left, int y, int count);

 private:
  Sampler _sampler;
  std::vector<Pixel> _colors;
};

}  // namespace jsb::draw
