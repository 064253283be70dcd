#pragma once

#include <string>
#include <vector>

#include "runtime/update/Manifest.h"
#include "runtime/update/Workspace.h"

namespace jsb {

/// One step from a version to the next. It has its own copies, since scripts can change a manager's manifests.
struct UpdatePlan {
  UpdatePlan(const Manifest& from, const Manifest& to);

  /// Also wants each unchanged zip in storage that holds a file whose place another asset took, and may now give up.
  void wantUncoveredZips(const StorageFolder& storage);

  Manifest from;
  Manifest to;
  /// The names of the assets to fetch, in order.
  std::vector<std::string> wanted;
};

/// The files that a gathered asset puts in storage: each one's path there, and its name in `folder`, where the asset is
/// called `name`.
std::vector<std::pair<std::string, std::string>> filesOfAsset(const Asset& asset, const PinnedFolder& folder,
                                                              const std::string& name);

/// The text of the manifest in a storage folder, or "" if there is none.
std::string installedManifestText(const StorageFolder& storage);

/// Builds the workspace's next storage folder out of hard links. Every wanted asset must be ready. Files that no
/// manifest accounts for are kept. Returns the paths of the new files, in order.
std::vector<std::string> buildNextVersion(const UpdatePlan& plan, const Workspace& workspace);

}  // namespace jsb
