#include "runtime/update/ManifestBuilder.h"

#include <jsb/Error.h>

#include "runtime/base/Attempt.h"
#include "runtime/base/File.h"
#include "runtime/base/Parallel.h"
#include "runtime/files/Path.h"
#include "runtime/files/disk/Disk.h"
#include "runtime/net/Url.h"
#include "runtime/update/Digest.h"
#include "runtime/update/ManifestJson.h"
#include "runtime/update/Workspace.h"

namespace jsb {
namespace {

void listAssets(const std::string& root, const std::string& folder, Manifest& manifest) {
  for (const DirectoryEntry& entry : disk::list(root + folder)) {
    const std::string name = folder + entry.name;
    const std::string path = root + name;
    if (entry.isLink && (entry.kind == FileKind::Directory || !disk::realPath(path).starts_with(root))) {
      throw Error(path + ": a link to a folder, or to a file elsewhere; put a copy in its place");
    }
    if (entry.kind == FileKind::Directory) {
      listAssets(root, name + '/', manifest);
    } else if (name != kProjectManifest && name != kVersionManifest) {
      // A server would take "%20" in a name for a space.
      if (decodeUrlPath(name) != name) throw Error(path + ": its name reads as a URL escape, so no game can fetch it");
      const Asset& asset = manifest.assets[name] = {name, "", 0, false};
      Workspace::visibleName(asset);  // Refuses what the updater would.
    }
  }
}

/// Gives each asset its file's digest and size.
void measureAssets(Manifest& manifest) {
  std::vector<Asset*> assets;
  for (auto& [name, asset] : manifest.assets) assets.push_back(&asset);
  std::vector<std::optional<std::string>> failures(assets.size());
  shareAmongCores(assets.size(), [&](const auto& next) {
    for (std::size_t at = next(); at < assets.size(); at = next()) {
      failures[at] = failureOf([&] {
        const RegularFile file(manifest.root + assets[at]->path);
        assets[at]->md5 = md5OfFile(file);
        assets[at]->size = file.size();
      });
    }
  });
  for (const std::optional<std::string>& failure : failures) {
    if (failure) throw Error(*failure);
  }
}

}  // namespace

Manifest writeManifests(const std::string& folder, const std::string& version, const std::string& url) {
  if (version.empty()) throw Error("the version is empty");
  if (!Url::parse(url) || url.find_first_of("?#") != std::string::npos) {
    throw Error("'" + url + "' is not the HTTP or HTTPS URL of a folder");
  }
  if (disk::inspect(folder).kind != FileKind::Directory) throw Error(folder + ": no such folder");
  Manifest manifest;
  manifest.loaded = true;
  manifest.version = version;
  manifest.packageUrl = paths::asFolder(url);
  manifest.remoteManifestUrl = manifest.packageUrl + kProjectManifest;
  manifest.remoteVersionUrl = manifest.packageUrl + kVersionManifest;
  const std::string versionText = formatManifest(manifest);

  manifest.root = paths::asFolder(disk::realPath(folder));
  manifest.listsAssets = true;
  listAssets(manifest.root, "", manifest);
  measureAssets(manifest);
  manifest.text = formatManifest(manifest);
  checkManifestSize(manifest.text.size(), manifest.root + kProjectManifest);
  // Games look at the version first, so it never gets ahead of the list.
  writeFileAtomically(manifest.root + kProjectManifest, manifest.text);
  writeFileAtomically(manifest.root + kVersionManifest, versionText);
  return manifest;
}

}  // namespace jsb
