#pragma once

#include <string>
#include <string_view>

#include "runtime/media/ImageSize.h"

namespace jsb {

/// `rgba` has four bytes for each pixel. Empty if libjpeg refuses the size.
std::string encodeJpeg(ImageSize size, std::string_view rgba);

}  // namespace jsb
