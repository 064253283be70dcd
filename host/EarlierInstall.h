#pragma once

#include <optional>
#include <string>

namespace jsb {

/// The localStorage key under which games keep their search paths for main.js to restore.
inline const std::string kSearchPathsKey = "HotUpdateSearchPaths";

/// What `jsb test --keep-install` notes in the folder that it writes. No copy of the install gets it.
struct InstallLabel {
  static constexpr std::string_view kFileName = ".jsb-install.json";

  /// Nothing if the folder has none that can be read.
  static std::optional<InstallLabel> of(const std::string& folder);
  /// Throws jsb::Error.
  void putOn(const std::string& folder) const;

  /// Where the folder was written, and so where its saved paths lead, wherever it is now.
  std::string path;
  /// Of its other files, as they were then.
  std::string digest;
};

/// Copies an install's writable folder into `writablePath`. Games save full paths into that folder, such as those of a
/// hot update, so these are made to lead into the copy, or to `laterPath` if it is to be moved there. Throws
/// jsb::Error.
void copyInstall(const std::string& earlier, const std::string& writablePath, const std::string& laterPath = "");

/// Warns if an install has been moved since it saved its search paths, so that its update will not be found.
void warnIfMoved(const std::string& writablePath);

/// The storage folder of the update that an install has already, or else `name` in it. Both end in `/`.
std::string findStorageFolder(const std::string& writablePath, const std::string& name);

}  // namespace jsb
