#pragma once

#include "runtime/media/Bitmap.h"

namespace jsb {

/// Decodes a PNG, JPEG, WebP or TGA image. Throws a jsb::Error that starts with `name` if it is damaged, past the
/// limit, or in another format.
Bitmap decodeImage(std::string_view name, std::string_view bytes);

}  // namespace jsb
