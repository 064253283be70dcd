#pragma once

#include <string>

namespace jsb {

/// The localStorage key under which games keep their search paths for main.js to restore.
inline const std::string kSearchPathsKey = "HotUpdateSearchPaths";

/// Copies an install's writable folder into `writablePath`. Throws jsb::Error.
void copyInstall(const std::string& earlier, const std::string& writablePath);

/// The storage folder of the update that an install has already, or else a new one. It ends in `/`.
std::string findStorageFolder(const std::string& writablePath);

}  // namespace jsb
