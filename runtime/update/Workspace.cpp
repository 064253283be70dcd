#include "runtime/update/Workspace.h"

#include <fcntl.h>
#include <jsb/Error.h>
#include <jsb/Log.h>
#include <unistd.h>

#include "runtime/base/Text.h"
#include "runtime/files/Path.h"
#include "runtime/net/WritablePath.h"
#include "runtime/update/Digest.h"
#include "runtime/update/Unzip.h"

namespace jsb {
namespace {

const std::string kWorkingManifest = "project.manifest.temp";
const std::string kPrivateFolder = ".jsb-update";
const std::string kTempSuffix = "_temp";

std::string reachStorage(DiskChange& change, const std::string& path) {
  std::string storage = reachForTransfer(change, path);
  reachForTransfer(change, storage + kTempSuffix);
  return storage;
}

}  // namespace

StorageFolder::StorageFolder(const FileUtils& files, const std::string& path)
    : _change(files),
      _realPath(reachStorage(_change, path)),
      _parent(PinnedFolder::root().createFolder(paths::folderOf(_realPath))),
      _name(paths::baseNameOf(_realPath)) {
  _parent.createFolder(_name);
  _parent.createFolder(_name + kTempSuffix);
}

Workspace::Workspace(const FileUtils& files, const std::string& storagePath)
    : _storage(files, storagePath),
      _lock(_storage._parent.lock(_storage._name + kTempSuffix, O_RDONLY | O_DIRECTORY)),
      _folder(_storage._parent.folder(_storage._name + kTempSuffix)) {}

bool Workspace::gather(const Manifest& target) {
  const bool resumes = isGathering(target);
  if (resumes) {
    removeVisibleFiles();
  } else {
    clear();
    _folder.write(kWorkingManifest, target.text);
  }
  _gathered = _folder.createFolder(kPrivateFolder);
  publish();
  return resumes;
}

bool Workspace::isGathering(const Manifest& target) const {
  if (_folder.kind(kWorkingManifest) != PinnedFolder::Kind::File) return false;
  try {
    std::string text = _folder.open(kWorkingManifest, O_RDONLY).read(kMaxManifestBytes);
    if (text == target.text) return true;
    const Manifest working = Manifest::parse(std::move(text), "", kWorkingManifest);
    return working.version == target.version && working.groupVersions == target.groupVersions;
  } catch (const Error&) {
    return false;  // A kill cut it short. Starting afresh replaces it.
  }
}

std::string Workspace::readyName(const std::string& name, const Asset& asset) {
  return md5Of(concat(name, '\0', asset.path, '\0', asset.md5, '\0', asset.size, asset.compressed ? "z" : ""));
}

bool Workspace::isReady(const std::string& name, const Asset& asset) const {
  using Kind = PinnedFolder::Kind;
  return gathered().kind(readyName(name, asset)) == (asset.compressed ? Kind::Folder : Kind::File);
}

std::string Workspace::visibleName(const Asset& asset) {
  std::string name = pathInsideFolder(asset.path);
  if (paths::isWithin(name, kWorkingManifest) || paths::isWithin(name, kPrivateFolder)) {
    throw Error(asset.path + ": the updater keeps this name for itself");
  }
  return name;
}

void Workspace::flush() const {
  if (::syncfs(_lock.get()) != 0) throwSystemError("write", _folder.path());
}

void Workspace::exchange() const { gathered().exchange(kNext, _storage._parent, _storage._name); }

void Workspace::dropInstalledVersion() {
  clear();
  _gathered = _folder.createFolder(kPrivateFolder);
  _gathered->createFolder(kNext);
  flush();
  exchange();
  remove();
}

void Workspace::removeVisibleFiles() const {
  for (const auto& [name, isFolder] : _folder.list()) {
    if (name != kWorkingManifest && !(name == kPrivateFolder && isFolder)) _folder.remove(name);
  }
}

void Workspace::clear() {
  removeVisibleFiles();
  _folder.remove(kPrivateFolder);
  _folder.remove(kWorkingManifest);
}

void Workspace::remove() {
  try {
    clear();
    _storage._parent.remove(_storage._name + kTempSuffix);
  } catch (const std::exception& error) {
    logWarning(error.what());
  }
}

}  // namespace jsb
