#include "runtime/update/Install.h"

#include <fcntl.h>
#include <jsb/Error.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "runtime/base/Text.h"
#include "runtime/files/Path.h"
#include "runtime/update/ManifestJson.h"
#include "runtime/update/Unzip.h"

namespace jsb {
namespace {

using PathSet = std::unordered_set<std::string>;

const std::string kUnpackedRecord = ".jsb-unpacked.json";

std::string readStoredFile(const PinnedFolder& storage, const std::string& name) {
  return storage.kind(name) == PinnedFolder::Kind::File ? storage.open(name, O_RDONLY).read(kMaxManifestBytes) : "";
}

void listFilesBelow(const PinnedFolder& folder, const std::string& prefix, std::vector<std::string>& names) {
  for (const auto& [name, isFolder] : folder.list()) {
    isFolder ? listFilesBelow(folder.folder(name), concat(prefix, name, '/'), names) : names.push_back(prefix + name);
  }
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
  NextVersion(const UpdatePlan& plan, const PinnedFolder& gathered)
      : _plan(plan), _gathered(gathered), _next(gathered.createFolder(Workspace::kNext)) {}

  /// Returns the paths of the new files, in order.
  std::vector<std::string> build(const PinnedFolder& storage) {
    _next.write(kProjectManifest, _plan.to.text);

    UnpackedFiles unpacked = parseUnpackedFiles(readStoredFile(storage, kUnpackedRecord));
    PathSet dropped = pathsOwnedBy(_plan.from, unpacked);
    addWantedAssets(unpacked);
    for (const std::string& path : pathsOwnedBy(_plan.to, unpacked)) dropped.erase(path);
    if (!unpacked.empty()) _next.write(kUnpackedRecord, formatUnpackedFiles(unpacked));
    dropped.insert(kUnpackedRecord);
    carryOver(storage, _next, "", dropped);
    std::ranges::sort(_newPaths);
    return std::move(_newPaths);
  }

 private:
  /// A listed file wins over one from a zip, and a zip with a later name over an earlier one, whichever of them
  /// changed.
  void addWantedAssets(UnpackedFiles& unpacked) {
    const auto& assets = _plan.to.assets;
    std::erase_if(unpacked, [&](const auto& zip) {
      return !assets.contains(zip.first) || std::ranges::binary_search(_plan.wanted, zip.first);
    });
    const PathSet listed = pathsOwnedBy(_plan.to, {});
    std::unordered_map<std::string, std::string> unchangedZipOf;
    for (const auto& [name, files] : unpacked) {
      for (const std::string& path : files) unchangedZipOf[path] = name;
    }
    std::vector<std::string> names(_plan.wanted.rbegin(), _plan.wanted.rend());
    std::stable_partition(names.begin(), names.end(),
                          [&](const std::string& name) { return !assets.at(name).compressed; });
    for (const std::string& name : names) {
      const Asset& asset = assets.at(name);
      for (const auto& [path, source] : filesOfAsset(asset, _gathered, Workspace::readyName(name, asset))) {
        if (path == kUnpackedRecord) continue;
        if (!asset.compressed || (!listed.contains(path) && unchangedZipOf[path] < name)) addNewFile(path, source);
        if (asset.compressed) unpacked[name].push_back(path);
      }
    }
  }

  void addNewFile(const std::string& path, const std::string& source) {
    const std::string_view parent = paths::folderOf(path);
    if (!_lastFolder || _lastFolder->path() != _next.pathOf(parent)) _lastFolder = _next.createFolder(parent);
    if (_gathered.link(source, *_lastFolder, paths::baseNameOf(path))) {
      _newPaths.push_back(path);
    } else if (_next.kind(path) != PinnedFolder::Kind::File) {
      throw Error(path + ": the update has both a file and a folder of this name");
    }
  }

  static void carryOver(const PinnedFolder& from, const PinnedFolder& to, const std::string& prefix,
                        const PathSet& dropped) {
    for (const auto& [name, isFolder] : from.list()) {
      if (!isFolder) {
        if (!dropped.contains(prefix + name)) from.link(name, to, name);
      } else if (to.kind(name) != PinnedFolder::Kind::File) {
        carryOver(from.folder(name), to.createFolder(name), concat(prefix, name, '/'), dropped);
      }
    }
  }

  const UpdatePlan& _plan;
  const PinnedFolder& _gathered;
  PinnedFolder _next;
  /// Files come in order of name, so most share a folder with the one before.
  std::optional<PinnedFolder> _lastFolder;
  std::vector<std::string> _newPaths;
};

}  // namespace

UpdatePlan::UpdatePlan(const Manifest& from, const Manifest& to) : from(from), to(to) {
  const ManifestDiff diff = diffManifests(from, to);
  std::ranges::merge(diff.added, diff.changed, std::back_inserter(wanted));
}

void UpdatePlan::wantUncoveredZips(const StorageFolder& storage) {
  const UnpackedFiles unpacked = parseUnpackedFiles(readStoredFile(storage.open(), kUnpackedRecord));
  if (unpacked.empty()) return;
  const auto isUnchanged = [this](const std::string& name) {
    return to.assets.contains(name) && !std::ranges::binary_search(wanted, name);
  };
  // The zips come in order, so the last word on a path is that of the asset whose file is there.
  std::unordered_map<std::string, bool> isStale;
  for (const auto& [name, files] : unpacked) {
    for (const std::string& path : files) isStale[path] = !isUnchanged(name);
  }
  for (const std::string& path : pathsOwnedBy(from, {})) isStale[path] = true;
  for (const std::string& path : pathsOwnedBy(to, {})) isStale[path] = false;
  std::vector<std::string> zips;
  for (const auto& [name, files] : unpacked) {
    if (isUnchanged(name) && std::ranges::any_of(files, [&](const std::string& path) { return isStale[path]; }))
      zips.push_back(name);
  }
  wanted.insert(wanted.end(), zips.begin(), zips.end());
  std::ranges::sort(wanted);
}

std::vector<std::pair<std::string, std::string>> filesOfAsset(const Asset& asset, const PinnedFolder& folder,
                                                              const std::string& name) {
  const std::string path = pathInsideFolder(asset.path);
  if (!asset.compressed) return {{path, name}};
  std::vector<std::string> entries;
  listFilesBelow(folder.folder(name), "", entries);
  std::ranges::sort(entries);
  std::vector<std::pair<std::string, std::string>> files;
  files.reserve(entries.size());
  for (const auto& entry : entries) files.emplace_back(concat(paths::folderOf(path), entry), concat(name, '/', entry));
  return files;
}

std::string installedManifestText(const StorageFolder& storage) {
  return readStoredFile(storage.open(), kProjectManifest);
}

std::vector<std::string> buildNextVersion(const UpdatePlan& plan, const Workspace& workspace) {
  workspace.gathered().remove(Workspace::kNext);
  return NextVersion(plan, workspace.gathered()).build(workspace.storage().open());
}

}  // namespace jsb
