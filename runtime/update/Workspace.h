#pragma once

#include <jsb/FileUtils.h>

#include <string>

#include "runtime/base/File.h"
#include "runtime/update/Manifest.h"

namespace jsb {

/// `<storage>_temp/`, where an update is gathered, locked for this object's lifetime.
///
///     project.manifest.temp       the manifest of the version being gathered
///     PATH                        a download, while the game's verify callback looks at it
///     .jsb-update/KEY.part        part of a download
///     .jsb-update/KEY.new         a whole download
///     .jsb-update/KEY             a verified file, or the folder that a zip was unpacked into
///     .jsb-update/next/           the next storage folder; after the exchange, the last one
///
/// KEY is a hash of the asset's manifest entry, so bytes of one version are never taken for another's. Each step ends
/// in a rename, so the names alone say how far a killed update got.
///
/// Many a game's main.js moves whatever it can list here into storage unless project.manifest.temp is present. So that
/// file is written first and removed last.
///
/// Every call throws jsb::Error if it fails.
class Workspace {
 public:
  /// Creates both folders if the access policy allows them.
  static void createFolders(const FileUtils& files, const std::string& storagePath);

  Workspace(const FileUtils& files, const std::string& storagePath);

  /// Makes `target` the version being gathered. Returns true if it was already; otherwise starts afresh.
  bool gather(const Manifest& target);

  /// The real paths, each ending in `/`.
  const std::string& storage() const { return _storage; }
  std::string next() const;

  std::string readyPath(const std::string& name, const Asset& asset) const;
  /// Where a verify callback expects the asset.
  std::string visiblePath(const Asset& asset) const;

  /// Swaps next() and the storage folder in one step.
  void exchange();
  /// Empties the storage folder in one step.
  void dropInstalledVersion();
  /// Only warns if it fails, since what is left does no harm and goes with the next update.
  void remove();

 private:
  bool isGathering(const Manifest& target) const;
  void clear();

  std::string _storage;
  std::string _folder;
  UniqueFd _lock;
};

}  // namespace jsb
