#include "runtime/update/Install.h"

#include <jsb/Error.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <unordered_set>

#include "runtime/files/Disk.h"
#include "runtime/files/Path.h"
#include "runtime/net/DownloadPaths.h"
#include "runtime/update/ManifestJson.h"
#include "runtime/update/Unzip.h"

namespace jsb {
namespace {

using PathSet = std::unordered_set<std::string>;

const std::string kUnpackedRecord = ".jsb-unpacked.json";

/// Only a regular file counts: a link could lead to what scripts may not read.
std::string readStoredFile(const std::string& path) {
  const bool isFile = pathExists(path) && std::filesystem::is_regular_file(std::filesystem::symlink_status(path));
  return isFile ? readFile(path, kMaxManifestBytes) : "";
}

/// The paths that a version accounts for: those it lists, and those that came out of its zips.
PathSet pathsOwnedBy(const Manifest& manifest, const UnpackedFiles& unpacked) {
  PathSet owned;
  for (const auto& [name, asset] : manifest.assets) {
    if (!asset.compressed) owned.insert(paths::canonicalName(asset.path).value_or(""));
  }
  for (const auto& [name, files] : unpacked) owned.insert(files.begin(), files.end());
  return owned;
}

/// Fills the next storage folder. The first file given for a path stays.
class NextVersion {
 public:
  NextVersion(const UpdatePlan& plan, const Workspace& workspace)
      : _plan(plan), _workspace(workspace), _folder(workspace.next()) {}

  /// Returns the paths of the new files.
  std::set<std::string> build() {
    removeIfPresent(_folder);
    disk::createDirectories(_folder);
    writeFileAtomically(_folder + kProjectManifest, _plan.to.text);

    UnpackedFiles unpacked = parseUnpackedFiles(readStoredFile(_workspace.storage() + kUnpackedRecord));
    PathSet dropped = pathsOwnedBy(_plan.from, unpacked);
    addWantedAssets(unpacked);
    for (const std::string& path : pathsOwnedBy(_plan.to, unpacked)) dropped.erase(path);
    if (!unpacked.empty()) writeFileAtomically(_folder + kUnpackedRecord, formatUnpackedFiles(unpacked));
    dropped.insert(kUnpackedRecord);
    // Last, so that no new file is ever written through a link that the old folder held.
    carryOver(dropped);
    return std::move(_newPaths);
  }

 private:
  /// A listed file wins over one from a zip, and a zip with a later name over an earlier one.
  void addWantedAssets(UnpackedFiles& unpacked) {
    const auto& assets = _plan.to.assets;
    std::erase_if(unpacked, [&](const auto& zip) {
      return !assets.contains(zip.first) || std::ranges::binary_search(_plan.wanted, zip.first);
    });
    std::vector<std::string> names(_plan.wanted.rbegin(), _plan.wanted.rend());
    std::stable_partition(names.begin(), names.end(),
                          [&](const std::string& name) { return !assets.at(name).compressed; });
    for (const std::string& name : names) {
      const Asset& asset = assets.at(name);
      for (const auto& [path, source] : filesOfAsset(asset, _workspace.readyPath(name, asset))) {
        addNewFile(path, source);
        if (asset.compressed) unpacked[name].push_back(path);
      }
    }
  }

  void addNewFile(const std::string& path, const std::string& source) {
    createParentFolders(_folder + path);
    if (link(source, path)) {
      _newPaths.insert(path);
    } else if (disk::inspect(_folder + path).kind != FileKind::File) {
      throw Error(path + ": the update has both a file and a folder of this name");
    }
  }

  void carryOver(const PathSet& dropped) {
    const std::string& storage = _workspace.storage();
    for (std::filesystem::recursive_directory_iterator entry(storage), end; entry != end; ++entry) {
      const std::string path = entry->path().native().substr(storage.size());
      if (entry->is_symlink() || !entry->is_directory()) {
        if (!dropped.contains(path)) link(entry->path(), path);
      } else if (disk::inspect(_folder + path).kind == FileKind::File) {
        entry.disable_recursion_pending();
      } else {
        disk::createDirectories(_folder + path);
      }
    }
  }

  /// False if the path is taken.
  bool link(const std::string& source, const std::string& path) const {
    if (::link(source.c_str(), (_folder + path).c_str()) == 0) return true;
    if (errno != EEXIST) throwSystemError("install", path);
    return false;
  }

  const UpdatePlan& _plan;
  const Workspace& _workspace;
  std::string _folder;
  std::set<std::string> _newPaths;
};

}  // namespace

UpdatePlan::UpdatePlan(const Manifest& from, const Manifest& to) : from(from), to(to) {
  const ManifestDiff diff = diffManifests(from, to);
  std::ranges::merge(diff.added, diff.changed, std::back_inserter(wanted));
}

std::vector<std::pair<std::string, std::string>> filesOfAsset(const Asset& asset, const std::string& readyPath) {
  const std::string path = pathInsideFolder(asset.path);
  if (!asset.compressed) return {{path, readyPath}};
  std::vector<std::pair<std::string, std::string>> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(readyPath)) {
    if (entry.is_directory()) continue;
    files.emplace_back(std::string(paths::folderOf(path)) + entry.path().native().substr(readyPath.size() + 1),
                       entry.path());
  }
  std::ranges::sort(files);
  return files;
}

std::string installedManifestText(const std::string& storage) { return readStoredFile(storage + kProjectManifest); }

std::vector<std::string> install(const UpdatePlan& plan, Workspace& workspace) {
  const std::set<std::string> newPaths = NextVersion(plan, workspace).build();
  workspace.exchange();
  return {newPaths.begin(), newPaths.end()};
}

}  // namespace jsb
