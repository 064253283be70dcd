#include "runtime/files/FileSystem.h"

#include <algorithm>
#include <cerrno>
#include <unordered_set>

#include "runtime/base/Attempt.h"
#include "runtime/base/Restriction.h"
#include "runtime/base/Text.h"
#include "runtime/files/FileError.h"
#include "runtime/files/Limits.h"
#include "runtime/files/Path.h"
#include "runtime/files/disk/Disk.h"

namespace jsb {
namespace {

bool isPossible(std::string_view path) { return path.size() <= kMaxPathSize && path.find('\0') == path.npos; }

void checkPossible(std::string_view action, std::string_view path) {
  if (const std::string flaw = flawOfPath(path); !flaw.empty()) {
    throw Refusal(describeFailure(action, path.substr(0, std::min(kMaxPathSize, path.find('\0'))), flaw));
  }
}

[[noreturn]] void refuse(std::string_view action, std::string_view path, const std::string& real,
                         Restriction::Kind kind) {
  const bool isFolder = disk::inspect(real).kind == FileKind::Directory;
  const std::string_view folder = isFolder ? real : paths::withoutFinalSlash(paths::folderOf(real));
  throw Refusal(
      describeFailure(action, path, withAdvice("it is outside the allowed folders", {kind, std::string(folder)})));
}

}  // namespace

std::string flawOfPath(std::string_view path) {
  if (path.empty()) return "the path is empty";
  if (path.size() > kMaxPathSize) return concat("the path is over the limit of ", kMaxPathSize, " bytes");
  return isPossible(path) ? "" : "the path holds a NUL character";
}

void FileSystem::setPolicy(AccessPolicy policy) {
  _policy = std::move(policy);
  if (!_namesMutex && !AccessPolicy::covers(_policy._writable, "/"))
    _namesMutex = std::make_shared<std::shared_mutex>();
}

/// Calls `use(hit, name)` with what the package has at an `@assets/` path, and its canonical name there.
template <class Use>
auto FileSystem::inPackage(std::string_view path, Use use) const {
  std::string_view name = path.substr(paths::kPackageRoot.size());
  std::optional<std::string> respelled;
  if (!paths::isPlain(path) || path.ends_with('/')) {
    respelled = paths::canonicalName(name);
    if (!respelled) return use(Layers::Hit{}, name);
    name = *respelled;
  }
  const Layers::Hit hit = _package && path.size() <= kMaxPathSize ? layers().find(name) : Layers::Hit{};
  if (hit.kind == FileKind::File && path.ends_with('/')) return use(Layers::Hit{}, name);
  if (hit.isOutside) checkReadable(hit.mount->describe(name));
  return use(hit, name);
}

FileKind FileSystem::kind(std::string_view path) const {
  if (paths::isInPackage(path)) return inPackage(path, [](const Layers::Hit& hit, auto) { return hit.kind; });
  const std::string diskPath(path);
  const FileKind kind = isPossible(path) ? disk::inspect(diskPath).kind : FileKind::Missing;
  if (kind != FileKind::Missing) checkReadable(diskPath);
  return kind;
}

FileKind FileSystem::kindOfPlain(std::string_view path) const {
  if (!paths::isInPackage(path) || !_package || path.size() > kMaxPathSize) return kind(path);
  const Layers::Hit hit = layers().find(path.substr(paths::kPackageRoot.size()));
  return hit.isOutside ? kind(path) : hit.kind;
}

int64_t FileSystem::size(const std::string& path) const {
  const auto lock = lockNames<UseLock>();
  if (kind(path) != FileKind::File) return -1;
  if (!paths::isInPackage(path)) return static_cast<int64_t>(disk::inspect(path).size);
  return inPackage(path, [](const Layers::Hit& hit, std::string_view name) {
    return hit.kind == FileKind::File ? static_cast<int64_t>(hit.mount->size(name)) : -1;
  });
}

void FileSystem::read(const std::string& path, ResizableBuffer& buffer) const {
  if (!paths::isInPackage(path)) {
    const auto lock = lockNames<UseLock>();
    // A plain path with no link in it leads where it says, which spares a system call for each of its folders.
    const bool looksAllowed = isPossible(path) && paths::isPlain(path) && AccessPolicy::covers(_policy._readable, path);
    if (looksAllowed && disk::readIfLinkFree(path, buffer)) return;
    checkReadable(path);
    return disk::read(path, buffer);
  }
  checkPossible("read", path);
  if (!_package) {
    throw FileError(FileStatus::NotInitialized, LogLevel::Warning, describeFailure("read", path, "no package is set"));
  }
  const UseLock lock = layers().hasFolder() ? lockNames<UseLock>() : UseLock();
  inPackage(path, [&](const Layers::Hit& hit, std::string_view name) {
    if (hit.kind == FileKind::Missing) throwFileError(ENOENT, "read", path);
    if (hit.kind == FileKind::Directory) throwFileError(EISDIR, "read", path, FileStatus::ReadFailed);
    hit.mount->read(name, buffer);
  });
}

std::vector<DirectoryEntry> FileSystem::list(const std::string& folder) const {
  std::vector<DirectoryEntry> entries = listUnsorted(folder);
  std::sort(entries.begin(), entries.end(), [](const auto& a, const auto& b) { return a.name < b.name; });
  return entries;
}

std::vector<DirectoryEntry> FileSystem::listUnsorted(const std::string& folder) const {
  const auto lock = lockNames<UseLock>();
  if (kind(folder) != FileKind::Directory) return {};
  if (!paths::isInPackage(folder)) return disk::list(folder);
  return inPackage(folder, [&](const Layers::Hit& /*topmost*/, std::string_view name) {
    std::vector<DirectoryEntry> merged;
    for (const auto& mount : layers().mounts()) {
      const Mount::Found found = mount->find(name);
      if (found.kind != FileKind::Directory || (found.isOutside && !_policy.canRead(mount->describe(name)))) continue;
      std::unordered_set<std::string> above;
      for (const DirectoryEntry& entry : merged) above.insert(entry.name);
      for (DirectoryEntry& entry : mount->list(name)) {
        if (!above.contains(entry.name)) merged.push_back(std::move(entry));
      }
    }
    return merged;
  });
}

std::vector<std::string> FileSystem::holdersOf(const std::string& file) const {
  if (kind(file) != FileKind::File) return {};
  if (!paths::isInPackage(file)) return {"disk"};
  return inPackage(file, [&](const Layers::Hit& /*topmost*/, std::string_view name) {
    std::vector<std::string> holders;
    for (const auto& mount : layers().mounts()) {
      if (mount->find(name).kind == FileKind::File) holders.push_back(mount->describe(name));
    }
    return holders;
  });
}

std::string FileSystem::findIgnoringCase(const std::string& path) const {
  // It is only a hint, and none is given about a folder that is out of bounds.
  return valueOr(std::string(), [&] { return isPossible(path) ? respell(path, FileKind::File) : ""; });
}

std::string FileSystem::respell(const std::string& path, FileKind wanted) const {
  if (kind(path) == wanted) return path;
  const std::string parent(paths::withoutFinalSlash(paths::folderOf(path)));
  const std::string folder = parent.size() < path.size() ? respell(parent, FileKind::Directory) : "";
  const std::string name = paths::toLower(paths::baseNameOf(path));
  std::string first;
  for (const DirectoryEntry& entry : listUnsorted(folder)) {
    const bool matches = entry.kind == wanted && entry.name.size() == name.size() && paths::toLower(entry.name) == name;
    if (matches && (first.empty() || entry.name < first)) first = entry.name;
  }
  return first.empty() ? "" : paths::asFolder(folder) + first;
}

void FileSystem::checkReadable(const std::string& diskPath) const {
  checkPossible("read", diskPath);
  if (!_policy.canRead(diskPath)) refuse("read", diskPath, disk::realPath(diskPath), Restriction::Kind::Read);
}

std::string FileSystem::checkWritable(std::string_view action, const std::string& path, Target target) const {
  checkPossible(action, path);
  if (paths::isInPackage(path)) throw Refusal(describeFailure(action, path, "the package is read-only"));
  const std::string normal = paths::normalize(path);
  std::string real = target == Target::LinkItself ? disk::realLocation(normal) : disk::realPath(normal);
  if (!AccessPolicy::covers(_policy._writable, real)) refuse(action, path, real, Restriction::Kind::Write);
  return path.ends_with('/') ? paths::asFolder(std::move(real)) : real;
}

void FileSystem::forget(std::string_view realPath) const {
  if (!_package) return;
  for (const auto& mount : layers().mounts()) mount->forget(paths::withoutFinalSlash(realPath));
}

}  // namespace jsb
