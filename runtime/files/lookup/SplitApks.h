#pragma once

#include "runtime/files/archive/Archive.h"

namespace jsb {

/// What a phone installs from an `.apks` or an `.xapk`, each of which is a zip of APKs.
struct SplitApks {
  /// Neither list has anything if the archive holds no APK. Throws a jsb::Error for one that cannot be opened.
  explicit SplitApks(const Archive& set);

  /// The base, its splits and the asset packs that come with it, in no particular order.
  std::vector<std::unique_ptr<const Archive>> apks;
  /// The main one before its patch.
  std::vector<std::unique_ptr<const Archive>> obbs;
};

/// Whether the module with this manifest is installed with the app, and not fetched later.
bool isInstalledWithApp(std::string manifest);

}  // namespace jsb
