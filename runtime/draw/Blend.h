#pragma once

#include "runtime/draw/DrawList.h"

namespace jsb::draw {

/// Lays `source` on a row of pixels, or marks their stencil bits, as the style says. `source` and `stencil` are read up
/// to the next multiple of four pixels. `stencil` may be null if the style has no use for it.
void blendRow(const Style& style, const Pixel* source, int count, Pixel* target, std::uint32_t* stencil);

}  // namespace jsb::draw
