#pragma once

#include <jsb/FileUtils.h>

#include <string>

#include "runtime/update/Manifest.h"

namespace jsb {

/// Reads the manifest that FileUtils finds under `path`. Throws jsb::Error.
Manifest readManifest(FileUtils& files, const std::string& path);

/// Likewise, but passes over the search paths inside `storagePath`: once an update is on them, its copy of the
/// manifest would stand in for the package's.
Manifest readPackagedManifest(FileUtils& files, const std::string& path, const std::string& storagePath);

/// Puts the manifest's root, unless it is listed, and its own search paths at the front.
void prependSearchPaths(FileUtils& files, const Manifest& manifest);

}  // namespace jsb
