#include <jsb/Log.h>
#include <jsb/Package.h>

#include <algorithm>
#include <tuple>

#include "runtime/base/Text.h"
#include "runtime/files/Path.h"
#include "runtime/files/archive/ArchiveMount.h"
#include "runtime/files/disk/Disk.h"
#include "runtime/files/disk/FolderMount.h"
#include "runtime/files/lookup/Layers.h"
#include "runtime/files/lookup/SplitApks.h"

namespace jsb {
namespace {

constexpr std::string_view kApkRoot = "assets/";
constexpr std::string_view kBundleRoot = "base/assets/";

/// Shallower folders come first, and among equals the one that Android would use.
auto rankAsRoot(std::string_view folder) {
  return std::tuple(std::count(folder.begin(), folder.end(), '/'), folder != kApkRoot && folder != kBundleRoot);
}

/// The folders that hold a boot script, best first.
std::vector<std::string_view> bootFolders(const Archive& archive) {
  std::vector<std::string_view> folders;
  for (const Archive::Entry& entry : archive.entries()) {
    const std::string_view name = paths::baseNameOf(entry.name);
    if (!entry.isDirectory && (name == "main.js" || name == "main.jsc")) folders.push_back(paths::folderOf(entry.name));
  }
  std::sort(folders.begin(), folders.end(),
            [](auto a, auto b) { return std::pair(rankAsRoot(a), a) < std::pair(rankAsRoot(b), b); });
  folders.erase(std::unique(folders.begin(), folders.end()), folders.end());
  return folders;
}

bool isApk(const Archive& archive) {
  return paths::toLower(archive.name()).ends_with(".apk") || archive.find("AndroidManifest.xml") != nullptr;
}

std::string gameRootOf(const Archive& archive, const std::vector<std::string_view>& folders) {
  if (folders.empty()) return std::string(isApk(archive) ? kApkRoot : "");
  if (folders.size() > 1 && rankAsRoot(folders[0]) == rankAsRoot(folders[1])) {
    logWarning(concat(archive.name(), ": both ", folders[0], " and ", folders[1], " hold a main.js; using the first"));
  }
  return std::string(folders.front());
}

/// Google Play merges the `assets/` of an app bundle's install-time asset packs with those of its base.
std::vector<std::string> installedAssetPacks(const Archive& archive) {
  constexpr std::string_view kManifest = "manifest/AndroidManifest.xml";
  std::vector<std::string> roots;
  for (const Archive::Entry& entry : archive.entries()) {
    if (!entry.name.ends_with(kManifest) || std::ranges::count(entry.name, '/') != 2) continue;
    if (isInstalledWithApp(archive.read(entry))) {
      roots.push_back(concat(entry.name.substr(0, entry.name.size() - kManifest.size()), kApkRoot));
    }
  }
  return roots;
}

std::unique_ptr<Mount> mountWhole(const std::string& path) {
  if (disk::inspect(path).kind == FileKind::Directory) return std::make_unique<FolderMount>(path);
  return std::make_unique<ArchiveMount>(std::make_unique<Archive>(path), "");
}

void mountContainer(Layers& layers, std::unique_ptr<const Archive> archive, std::string root) {
  auto mount = std::make_unique<ArchiveMount>(std::move(archive), std::move(root));
  const Archive* container = layers.containers.emplace_back(&mount->archive());
  if (!mount->repeatedName().empty() && isApk(*container))
    logWarning(concat(container->name(), " has ", mount->repeatedName(), " twice; the later one is used"));
  layers.addOnTop(std::move(mount));
}

/// Android merges the `assets/` of an app's APKs. Gives the game's root in them.
std::string mountSplits(Layers& layers, SplitApks splits) {
  std::string root(kApkRoot);
  for (const auto& apk : splits.apks) {
    if (const auto folders = bootFolders(*apk); !folders.empty()) root = gameRootOf(*apk, folders);
  }
  for (auto& apk : splits.apks) mountContainer(layers, std::move(apk), root);
  for (auto& obb : splits.obbs) layers.addOnTop(std::make_unique<ArchiveMount>(std::move(obb), ""));
  return root;
}

}  // namespace

std::shared_ptr<Package> Package::open(const std::string& path) {
  auto package = std::make_shared<Package>();
  if (disk::inspect(path).kind == FileKind::Directory) {
    package->addOverlay(path);
    return package;
  }
  auto archive = std::make_unique<Archive>(path);
  const std::vector<std::string_view> folders = bootFolders(*archive);
  if (folders.empty() && !isApk(*archive)) {
    if (SplitApks splits(*archive); !splits.apks.empty()) {
      package->_rootInContainer = mountSplits(*package->_layers, std::move(splits));
      return package;
    }
  }
  std::string root = gameRootOf(*archive, folders);
  const std::vector<std::string> packs = installedAssetPacks(*archive);
  for (const std::string& pack : packs) {
    if (pack == root || std::ranges::count(packs, root) == 0) continue;
    package->_layers->addOnTop(std::make_unique<ArchiveMount>(std::make_unique<Archive>(path), pack));
  }
  package->_rootInContainer = root;
  mountContainer(*package->_layers, std::move(archive), std::move(root));
  return package;
}

Package::Package() : _layers(std::make_unique<Layers>()) {}

Package::~Package() = default;

void Package::addOverlay(const std::string& path) { _layers->addOnTop(mountWhole(path)); }

void Package::addBuiltIn(std::string name, std::string bytes) {
  _layers->builtIn().add(std::move(name), std::move(bytes));
}

}  // namespace jsb
