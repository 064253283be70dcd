#pragma once

#include <string>

#include "runtime/update/Manifest.h"

namespace jsb {

/// Lists every file under `folder`, and writes project.manifest and version.manifest into it for serving at `url`.
/// Returns the first. Throws jsb::Error.
Manifest writeManifests(const std::string& folder, const std::string& version, const std::string& url);

}  // namespace jsb
