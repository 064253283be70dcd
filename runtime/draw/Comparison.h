#pragma once

#include "runtime/media/Bitmap.h"

namespace jsb::draw {

struct Comparison {
  /// A pixel that only one of the two pictures has counts too.
  std::size_t differingPixels = 0;
  /// Those pixels in red, over a pale copy of the rest.
  Bitmap difference;
};

Comparison compare(const Bitmap& expected, const Bitmap& actual);

/// Half as wide and half as high, but at least one pixel.
Bitmap halved(const Bitmap& bitmap);

}  // namespace jsb::draw
