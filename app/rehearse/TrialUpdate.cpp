#include "app/rehearse/TrialUpdate.h"

#include <jsb/Log.h>

#include <algorithm>

#include "host/Interrupts.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"
#include "runtime/files/Path.h"
#include "runtime/files/disk/Disk.h"
#include "runtime/update/Digest.h"
#include "runtime/update/LocalManifest.h"

namespace jsb {
namespace {

/// Empty if the manifest gives that size, or none.
std::string describeWrongSize(const Asset& asset, std::uint64_t size) {
  if (asset.size == 0 || asset.size == size) return "";
  return concat("wrong size: it has ", countOf(size, "byte"), ", but the manifest says ", asset.size);
}

/// What installs well enough, but cannot be what was meant.
void warnOfOddities(const Manifest& update) {
  const std::string path = update.root + kProjectManifest;
  if (update.version.empty()) logWarning(path + ": it gives no version as a string");
  if (!update.listsAssets)
    logWarning(path + ": it has no assets object, so it removes every file of an earlier update");
  for (const auto& [name, asset] : update.assets) {
    const std::string decoded = decodeUrlPath(asset.path);
    if (decoded == asset.path) continue;
    logWarning(
        concat(asset.path, ": it is installed under this escaped name, so the game will not find it as ", decoded));
    break;
  }
}

}  // namespace

std::string findPackagedManifest(FileUtils& files) {
  if (files.isFileExist(kProjectManifest)) return kProjectManifest;
  FileUtils::Paths all;
  files.listFilesRecursively(std::string(paths::kPackageRoot), &all);
  std::vector<std::string> names;
  std::string notes;
  for (const std::string& path : all) {
    if (!path.ends_with(".manifest")) continue;
    try {
      if (!readManifest(files, path).listsAssets) continue;
      notes += "\n  " + names.emplace_back(path.substr(paths::kPackageRoot.size()));
    } catch (const Error& error) {
      notes += concat("\n  ", error.what());
    }
  }
  if (names.size() == 1) return names.front();
  throw Error(concat("the package has ", names.empty() ? "no manifest that lists" : "several manifests that list",
                     " assets; name its own with --manifest", notes));
}

TrialUpdate::TrialUpdate(const UpdateServices& services, const std::string& storagePath, std::string updateFolder,
                         Verdict& verdict)
    : _folder(paths::asFolder(std::move(updateFolder))),
      _verdict(verdict),
      _network(services.network),
      _loop(services.loop),
      _manager(std::make_shared<AssetsManager>(services, storagePath)) {
  _manager->setEventCallback(std::bind_front(&TrialUpdate::onEvent, this));
}

std::optional<InstalledUpdate> TrialUpdate::run(const std::string& packagedManifest) {
  if (!_manager->loadLocalManifest(packagedManifest))
    throw Error("the package's manifest cannot be used; see --manifest");
  const std::string path = _folder + kProjectManifest;
  try {
    _update = Manifest::parse(RegularFile(path).read(kMaxManifestBytes), _folder, path);
  } catch (const Error& error) {
    fail(error.what());
    return std::nullopt;
  }
  warnOfOddities(_update);
  const AssetsManager::ManifestPtr local = _manager->getLocalManifest();
  serve(_update.packageUrl, "");
  serveManifests(_update);
  serveManifests(*local);

  _manager->checkUpdate();
  finishWork();
  using State = AssetsManager::State;
  const bool hasFoundUpdate = _manager->getState() == State::NeedUpdate || _manager->getState() == State::ReadyToUpdate;
  if (_verdict.hasFailed() || !hasFoundUpdate) return std::nullopt;
  const ManifestDiff diff = diffManifests(*local, _update);
  printChanges(local->version, diff);
  if (_manager->progress().totalFiles > 0 && !Url::parse(_update.packageUrl)) {
    fail(concat(path, ": its packageUrl, '", _update.packageUrl, "', is not an HTTP or HTTPS URL"));
    return std::nullopt;
  }
  _manager->update();
  finishWork();
  if (_verdict.hasFailed() || _manager->getState() != State::UpToDate) return std::nullopt;
  warnOfUnchangedFiles(diff);
  return InstalledUpdate{path, local, _manager->getLocalManifest(), _manager->installedPaths()};
}

/// What is no URL is left for the manager to report.
void TrialUpdate::serve(const std::string& url, const std::string& name) {
  if (!Url::parse(url)) return;
  // A folder in a file's place answers 404, as a server that lacks the file would.
  const bool exists = disk::inspect(_folder + name).kind != FileKind::Missing;
  _network.serve(url, exists ? _folder + name : _folder);
}

void TrialUpdate::serveManifests(const Manifest& manifest) {
  serve(manifest.remoteVersionUrl, kVersionManifest);
  serve(manifest.remoteManifestUrl, kProjectManifest);
}

void TrialUpdate::finishWork() {
  while (_loop.tasks()->hasPending()) _loop.tasks()->deliver();
}

void TrialUpdate::onEvent(const AssetsManager::Event& event) {
  using Code = AssetsManager::EventCode;
  if (pendingInterrupt() != 0) {
    _manager->cancelUpdate();
    _verdict.add({Problem::Kind::Stopped, describeInterrupt()});
  } else if (event.code == Code::AlreadyUpToDate) {
    const Manifest& remote = *_manager->getRemoteManifest();
    fail(concat(_folder, remote.text == _update.text ? kProjectManifest : kVersionManifest, ": version \"",
                remote.version, "\" is not newer than the game's \"", _manager->getLocalManifest()->version, '"'));
  } else if (event.code == Code::AssetUpdated || event.code == Code::ErrorUpdating) {
    judgeAsset(event);
  } else if (event.code == Code::ErrorDownloadManifest || event.code == Code::ErrorParseManifest ||
             (event.code == Code::UpdateFailed && !_verdict.hasFailed())) {
    fail(event.message);
  }
}

/// The manager checks the hash, but a size is only for its progress.
void TrialUpdate::judgeAsset(const AssetsManager::Event& event) {
  const Asset& asset = _update.assets[event.assetId];
  std::string fault = event.message;
  if (event.internalCode == 404) {
    fault = concat(asset.path, ": the manifest lists it, but it is missing from ", _folder);
  } else if (const disk::Facts source = disk::inspect(sourceOf(asset)); source.kind == FileKind::File) {
    const std::string wrongSize = describeWrongSize(asset, source.size);
    if (!wrongSize.empty()) fault = concat(fault.empty() ? asset.path + ": " : fault + "; ", wrongSize);
    if (asset.size == 0 && source.size != 0 && !std::exchange(_warnedOfSize, true)) {
      logWarning(asset.path + ": the manifest gives no size as an integer, so the bytes to download leave it out");
    }
  }
  if (!fault.empty()) fail(std::move(fault));
}

/// The file that answers the asset's URL; the folder itself if the path climbs out.
std::string TrialUpdate::sourceOf(const Asset& asset) const {
  return _folder + paths::canonicalName(decodeUrlPath(asset.path)).value_or("");
}

void TrialUpdate::printChanges(const std::string& localVersion, const ManifestDiff& diff) const {
  const auto print = [](const auto&... parts) { printLine(stdout, printableLine(concat(parts...))); };
  print("Version ", localVersion, " to ", _update.version);
  for (const auto& name : diff.added) print("  added    ", name, " (", describeSize(_update.assets.at(name).size), ')');
  for (const auto& name : diff.changed)
    print("  changed  ", name, " (", describeSize(_update.assets.at(name).size), ')');
  for (const auto& name : diff.removed) print("  removed  ", name);
  print(diff.added.size(), " added, ", diff.changed.size(), " changed, ", diff.removed.size(), " removed; ",
        countOf(_manager->progress().totalBytes, "byte"), " to download");
}

/// This game has them already, but a player on another version may not.
void TrialUpdate::warnOfUnchangedFiles(const ManifestDiff& diff) const {
  std::string first;
  std::size_t count = 0;
  for (const auto& [name, asset] : _update.assets) {
    if (std::ranges::binary_search(diff.added, name) || std::ranges::binary_search(diff.changed, name)) continue;
    try {
      Workspace::visibleName(asset);
      const RegularFile file(sourceOf(asset));
      checkDigest(asset, file);
      const std::string wrongSize = describeWrongSize(asset, file.size());
      if (!wrongSize.empty()) throw Error(concat(asset.path, ": ", wrongSize));
    } catch (const Error& error) {
      if (count++ == 0) first = error.what();
    }
  }
  if (count == 0) return;
  logWarning(concat(countOf(count, "file"), " that this game has already would fail for a player on another version; ",
                    "the first is: ", first));
}

}  // namespace jsb
