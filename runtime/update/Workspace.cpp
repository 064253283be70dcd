#include "runtime/update/Workspace.h"

#include <fcntl.h>
#include <jsb/Error.h>
#include <jsb/Log.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>

#include "runtime/base/Text.h"
#include "runtime/files/Disk.h"
#include "runtime/net/DownloadPaths.h"
#include "runtime/update/Digest.h"
#include "runtime/update/Unzip.h"

namespace jsb {
namespace {

const std::string kWorkingManifest = "project.manifest.temp";
const std::string kPrivateFolder = ".jsb-update/";
const std::string kTempSuffix = "_temp";

/// Returns the real storage folder, with no final `/`.
std::string createStorageAndTemp(const FileUtils& files, const std::string& storagePath) {
  std::string storage = writableDiskPath(files, storagePath);
  writableDiskPath(files, storage + kTempSuffix);
  disk::createDirectories(storage);
  disk::createDirectories(storage + kTempSuffix);
  return storage;
}

bool holdsLinks(const std::string& folder) {
  const std::filesystem::recursive_directory_iterator entries(folder);
  return std::any_of(begin(entries), end(entries), [](const auto& entry) { return entry.is_symlink(); });
}

}  // namespace

void Workspace::createFolders(const FileUtils& files, const std::string& storagePath) {
  createStorageAndTemp(files, storagePath);
}

Workspace::Workspace(const FileUtils& files, const std::string& storagePath) {
  const std::string storage = createStorageAndTemp(files, storagePath);
  _storage = storage + '/';
  _folder = storage + kTempSuffix + '/';
  _lock = openExclusively(storage + kTempSuffix, O_RDONLY | O_DIRECTORY);
}

bool Workspace::gather(const Manifest& target) {
  if (isGathering(target)) return true;
  clear();
  writeFileAtomically(_folder + kWorkingManifest, target.text);
  return false;
}

bool Workspace::isGathering(const Manifest& target) const {
  const std::string path = _folder + kWorkingManifest;
  // A link is none of our making, and writing through it could leave this folder.
  if (!pathExists(path) || holdsLinks(_folder)) return false;
  try {
    std::string text = readFile(path, kMaxManifestBytes);
    if (text == target.text) return true;
    const Manifest working = Manifest::parse(std::move(text), "", path);
    return working.version == target.version && working.groupVersions == target.groupVersions;
  } catch (const Error&) {
    return false;  // Starting afresh replaces it.
  }
}

std::string Workspace::next() const { return _folder + kPrivateFolder + "next/"; }

std::string Workspace::readyPath(const std::string& name, const Asset& asset) const {
  return _folder + kPrivateFolder +
         md5Of(concat(name, '\0', asset.path, '\0', asset.md5, '\0', asset.size, asset.compressed ? "z" : ""));
}

std::string Workspace::visiblePath(const Asset& asset) const {
  const std::string path = pathInsideFolder(asset.path);
  if (path == kWorkingManifest || (path + '/').starts_with(kPrivateFolder)) {
    throw Error(asset.path + ": the updater keeps this name for itself");
  }
  return _folder + path;
}

void Workspace::exchange() {
  // One flush for all the new files costs far less than one for each.
  if (::syncfs(_lock.get()) != 0) throwSystemError("write", _folder);
  disk::createDirectories(_storage);
  if (::renameat2(AT_FDCWD, next().c_str(), AT_FDCWD, _storage.c_str(), RENAME_EXCHANGE) == 0) return;
  if (errno == EINVAL) throw Error("cannot install into " + _storage + ": its file system cannot exchange two folders");
  throwSystemError("install into", _storage);
}

void Workspace::dropInstalledVersion() {
  clear();
  disk::createDirectories(next());
  exchange();
  remove();
}

void Workspace::clear() {
  for (const auto& entry : std::filesystem::directory_iterator(_folder)) {
    if (entry.path().filename() != kWorkingManifest) removeIfPresent(entry.path());
  }
  removeIfPresent(_folder + kWorkingManifest);
}

void Workspace::remove() {
  try {
    clear();
    disk::removeFile(_folder);
  } catch (const std::exception& error) {
    logWarning(error.what());
  }
}

}  // namespace jsb
