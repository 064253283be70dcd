#pragma once

#include <span>

#include "runtime/draw/DrawList.h"

namespace jsb::draw {

/// Replaces all of `target` with the meshes, drawn in order. `textures` has the pixels for each mesh, or null. The
/// result does not depend on the processor or on the number of its cores.
void rasterize(std::span<const Mesh> meshes, std::span<const Bitmap* const> textures, Bitmap& target);

}  // namespace jsb::draw
