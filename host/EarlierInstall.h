#pragma once

#include <string>

namespace jsb {

/// The localStorage key under which games keep their search paths for main.js to restore.
inline const std::string kSearchPathsKey = "HotUpdateSearchPaths";

/// Copies an install's writable folder into `writablePath`. Games save full paths into that folder, such as those of a
/// hot update, so these are made to lead into the copy. Throws jsb::Error.
void copyInstall(const std::string& earlier, const std::string& writablePath);

/// Warns if an install has been moved since it saved its search paths, so that its update will not be found.
void warnIfMoved(const std::string& writablePath);

/// The storage folder of the update that an install has already, or else a new one. It ends in `/`.
std::string findStorageFolder(const std::string& writablePath);

}  // namespace jsb
