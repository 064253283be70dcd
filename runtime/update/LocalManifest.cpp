#include "runtime/update/LocalManifest.h"

#include <jsb/Error.h>

#include <algorithm>

#include "runtime/files/Path.h"
#include "runtime/update/ManifestJson.h"

namespace jsb {
namespace {

/// The root is the folder part of `path` as it was given, wherever the file was found.
Manifest readManifestAt(FileUtils& files, const std::string& fullPath, const std::string& path) {
  if (!files.isFileExist(fullPath)) throw Error(path + ": no such manifest");
  checkManifestSize(static_cast<std::uint64_t>(std::max(files.getFileSize(fullPath), 0L)), fullPath);
  std::string text;
  if (files.getContents(fullPath, &text) != FileUtils::Status::OK) throw Error(fullPath + ": it cannot be read");
  return Manifest::parse(std::move(text), std::string(paths::folderOf(path)), fullPath);
}

}  // namespace

Manifest readManifest(FileUtils& files, const std::string& path) {
  return readManifestAt(files, files.fullPathForFilename(path), path);
}

Manifest readPackagedManifest(FileUtils& files, const std::string& path, const std::string& storagePath) {
  const auto isStored = [storage = paths::canonicalName(storagePath).value_or("")](const std::string& fullPath) {
    return !storage.empty() && paths::isWithin(paths::canonicalName(fullPath).value_or(""), storage);
  };
  if (!paths::isAbsolute(path) && isStored(files.fullPathForFilename(path))) {
    for (const std::string& folder : files.getSearchPaths()) {
      if (!isStored(folder) && files.isFileExist(folder + path)) return readManifestAt(files, folder + path, path);
    }
  }
  return readManifest(files, path);
}

void prependSearchPaths(FileUtils& files, const Manifest& manifest) {
  const std::vector<std::string> listed = files.getSearchPaths();
  std::vector<std::string> wanted = manifest.fullSearchPaths();
  const std::string root = (paths::isAbsolute(manifest.root) ? "" : files.getDefaultResourceRootPath()) + manifest.root;
  if (std::ranges::find(listed, root) != listed.end()) wanted.erase(wanted.begin());
  // Each goes in front of the last, so the manifest's first entry ends up first and its root after them all.
  for (const std::string& folder : wanted) files.addSearchPath(folder, true);
}

}  // namespace jsb
