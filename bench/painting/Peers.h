#pragma once

#include <functional>

#include "runtime/draw/DrawList.h"

namespace jsb::bench {

/// A draw list with its textures decoded.
struct Scene {
  draw::DrawList list;
  /// One for each mesh, or null.
  std::vector<const Bitmap*> textures;
};

/// Paints the scene again, and gives the pixels.
using Repaint = std::function<const Pixel*()>;

/// Cairo has no tint, no stencil and no choice of blend factors, so it lays each plain quad over the last, and leaves
/// out the rest.
Repaint paintWithCairo(const Scene& scene);
/// OpenGL on llvmpipe, which uses every core.
Repaint paintWithMesa(const Scene& scene);

}  // namespace jsb::bench
