#pragma once

namespace jsb {

/// The set of native classes that an engine's scripts stand on.
enum class NativeSide {
  /// Plain script packages get it too.
  Creator2,
  /// Creator 3.3 to 3.5, whose scene is in scripts and is only mirrored into native objects.
  Creator3Mirrors,
  /// Creator 3.6 and later, whose nodes and assets are native.
  Creator3Nodes,
};

}  // namespace jsb
