#pragma once

#include <memory>

#include "runtime/update/Manifest.h"

namespace jsb {

/// An update that a rehearsal has put in place.
struct InstalledUpdate {
  /// Where its manifest was read from, for messages.
  std::string manifestPath;
  std::shared_ptr<const Manifest> from;
  /// Its `root` is the storage folder.
  std::shared_ptr<const Manifest> to;
  /// The files that it added or changed, in order, below the storage folder.
  std::vector<std::string> paths;
};

inline bool isScriptName(std::string_view path) { return path.ends_with(".js") || path.ends_with(".jsc"); }

}  // namespace jsb
