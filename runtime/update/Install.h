#pragma once

#include <string>
#include <vector>

#include "runtime/update/Manifest.h"
#include "runtime/update/Workspace.h"

namespace jsb {

/// One step from a version to the next. It has its own copies, since scripts can change a manager's manifests.
struct UpdatePlan {
  UpdatePlan(const Manifest& from, const Manifest& to);

  Manifest from;
  Manifest to;
  /// The names of the assets that are new or changed, in order.
  std::vector<std::string> wanted;
};

/// The files that a gathered asset puts in storage: each one's path there, and its path now.
std::vector<std::pair<std::string, std::string>> filesOfAsset(const Asset& asset, const std::string& readyPath);

/// The text of the manifest in a storage folder, or "" if there is none.
std::string installedManifestText(const std::string& storage);

/// Builds the next version beside the storage folder out of hard links, then exchanges the two. Every wanted asset must
/// be ready. Files that no manifest accounts for are kept. If it throws, the storage folder is as it was.
/// Returns the paths of the new files, in order.
std::vector<std::string> install(const UpdatePlan& plan, Workspace& workspace);

}  // namespace jsb
