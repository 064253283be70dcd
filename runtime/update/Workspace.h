#pragma once

#include <jsb/FileUtils.h>

#include <optional>
#include <string>

#include "runtime/files/disk/DiskChange.h"
#include "runtime/net/PinnedFolder.h"
#include "runtime/update/Manifest.h"

namespace jsb {

/// The folder that an update is installed in. Each call throws jsb::Error if it fails.
class StorageFolder {
 public:
  /// Creates it and `<storage>_temp`, if the access policy allows both.
  StorageFolder(const FileUtils& files, const std::string& path);

  /// As it is now: an install puts another folder in its place.
  PinnedFolder open() const { return _parent.createFolder(_name); }

 private:
  friend class Workspace;

  DiskChange _change;
  std::string _realPath;
  PinnedFolder _parent;
  std::string _name;
};

/// `<storage>_temp/`, where an update is gathered, locked for this object's lifetime.
///
///     project.manifest.temp       the manifest of the version being gathered
///     PATH                        a download, while the game's verify callback looks at it
///     .jsb-update/KEY.part        a download, or part of one
///     .jsb-update/KEY.unzipped    what has come out of a zip so far
///     .jsb-update/KEY             a verified file, or the folder that a zip was unpacked into
///     .jsb-update/next/           the next storage folder; after the exchange, the last one
///
/// KEY is a hash of the asset's manifest entry, so bytes of one version are never taken for another's. An asset becomes
/// ready by a rename, so the names alone say how far a killed update got.
///
/// Many a game's main.js moves whatever it can list here into storage unless project.manifest.temp is present. So that
/// file is written first and removed last.
///
/// Every call throws jsb::Error if it fails.
class Workspace {
 public:
  /// The name of the next storage folder in gathered().
  static constexpr std::string_view kNext = "next";

  Workspace(const FileUtils& files, const std::string& storagePath);

  /// Makes `target` the version being gathered. Returns true if it was already; otherwise starts afresh.
  bool gather(const Manifest& target);

  const StorageFolder& storage() const { return _storage; }
  const PinnedFolder& folder() const { return _folder; }
  /// `.jsb-update/`, once gather() has been called.
  const PinnedFolder& gathered() const { return _gathered.value(); }

  /// The asset's KEY.
  static std::string readyName(const std::string& name, const Asset& asset);
  bool isReady(const std::string& name, const Asset& asset) const;
  /// Where in folder() a verify callback expects the asset.
  static std::string visibleName(const Asset& asset);

  /// Lets scripts' lookups see the folders as they are now. They also do once this object has gone.
  void publish() const { _storage._change.publish(); }
  /// Puts all that was written on the disk. One flush costs far less than one for each file.
  void flush() const;
  /// Swaps the next storage folder and the present one in one step.
  void exchange() const;
  /// Empties the storage folder in one step.
  void dropInstalledVersion();
  /// Only warns if it fails, since what is left does no harm and goes with the next update.
  void remove();

 private:
  bool isGathering(const Manifest& target) const;
  void removeVisibleFiles() const;
  void clear();

  StorageFolder _storage;
  UniqueFd _lock;
  PinnedFolder _folder;
  std::optional<PinnedFolder> _gathered;
};

}  // namespace jsb
