#pragma once

#include "runtime/draw/DrawList.h"

namespace jsb::draw {

/// Lays `source` on a row of pixels, or marks their stencil bits, as the style says. `source` and `stencil` are read in
/// whole vectors. `stencil` may be null if the style has no use for it.
void blendRow(const Style& style, const Pixel* source, int count, Pixel* target, std::uint32_t* stencil);

/// Replaces a row of pixels, and says whether all the new ones are opaque. `source` is read in whole vectors.
bool copyRow(const Pixel* source, int count, Pixel* target);

void makeOpaque(std::vector<Pixel>& pixels);

}  // namespace jsb::draw
