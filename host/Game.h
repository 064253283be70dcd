#pragma once

#include <jsb/FileUtils.h>

#include <vector>

#include "host/BuildProfile.h"
#include "host/PhoneProfile.h"

namespace jsb {

/// A mounted package, ready for any number of Applications.
struct Game {
  /// A folder, an archive, or one script, whose folder is then the package; "" for no files. Throws jsb::Error.
  /// `key` is that of its `.jsc` files.
  static Game open(const std::string& path, const std::vector<std::string>& overlays, const std::string& key);
  /// For a look at its files alone: `phone` is not read.
  static Game mount(const std::string& path, const std::vector<std::string>& overlays);

  /// Throws jsb::Error if there is no entry script, or the package is a kind of build that jsb cannot run.
  void checkBootable() const;

  std::string path;
  /// With our builtin beneath it, unless it has its own.
  std::shared_ptr<const Package> package;
  /// The package's folder on disk, if it is one.
  std::string folder;
  BuildProfile profile;
  PhoneProfile phone = {};
};

/// "; PATH differs in letter case" if the package has the missing name under such a spelling, else "".
std::string describeNearMiss(const FileUtils& files, const std::string& name);

}  // namespace jsb
