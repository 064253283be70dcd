#pragma once

#include <string>
#include <string_view>

#include "runtime/media/Bitmap.h"

namespace jsb {

enum class ImageFormat { Png, Jpeg };

/// `rgba` has four bytes for each pixel, from the top left. Empty if it has too few, or the size is past the limit.
std::string encodeImage(ImageFormat format, ImageSize size, std::string_view rgba);

inline std::string encodeImage(ImageFormat format, const Bitmap& bitmap) {
  return encodeImage(format, bitmap.size, bitmap.bytes());
}

}  // namespace jsb
