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
#include "runtime/files/lookup/CaseIndex.h"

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
  // To allow a link would be to allow where it leads, and not the link itself.
  const bool isFolder = disk::inspect(real).kind == FileKind::Directory && !disk::isLink(real);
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

FileSystem::FileSystem() : _cases(std::make_shared<CaseIndex>()) {}

void FileSystem::setPackage(std::shared_ptr<const Package> package) {
  _package = std::move(package);
  _cases = std::make_shared<CaseIndex>();
}

void FileSystem::setTemporaryFolder(const std::string& folder) {
  _temporaryFolder = disk::realPath(folder);
  if (!_namesMutex) _namesMutex = std::make_shared<std::shared_mutex>();
}

Flush FileSystem::flushFor(std::string_view realPath) const {
  return !_temporaryFolder.empty() && paths::isWithin(realPath, _temporaryFolder) ? Flush::No : Flush::Yes;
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

/// If the kernel then finds no link in the path, it is readable.
bool FileSystem::looksReadable(std::string_view diskPath) const {
  return isPossible(diskPath) && disk::isDirect(diskPath) && AccessPolicy::covers(_policy._readable, diskPath);
}

disk::Facts FileSystem::inspectDisk(const std::string& path) const {
  const disk::Facts facts = isPossible(path) ? disk::inspect(path) : disk::Facts();
  if (facts.kind == FileKind::Missing || AccessPolicy::covers(_policy._readable, "/")) return facts;
  if (!looksReadable(path) || !disk::isFolderIfLinkFree(path).has_value()) checkReadable(path);
  return facts;
}

FileKind FileSystem::kind(const std::string& path) const {
  if (paths::isInPackage(path)) return inPackage(path, [](const Layers::Hit& hit, auto) { return hit.kind; });
  return inspectDisk(path).kind;
}

bool FileSystem::isFolder(const std::string& path) const {
  const std::optional<bool> answer = looksReadable(path) ? disk::isFolderIfLinkFree(path) : std::nullopt;
  return answer ? *answer : kind(path) == FileKind::Directory;
}

FileKind FileSystem::kindOfPlain(const std::string& path) const {
  if (!paths::isInPackage(path) || !_package || path.size() > kMaxPathSize) return kind(path);
  const Layers::Hit hit = layers().find(std::string_view(path).substr(paths::kPackageRoot.size()));
  return hit.isOutside ? kind(path) : hit.kind;
}

int64_t FileSystem::size(const std::string& path) const {
  const auto lock = lockNames<UseLock>();
  if (!paths::isInPackage(path)) {
    const disk::Facts facts = inspectDisk(path);
    return facts.kind == FileKind::File ? static_cast<int64_t>(facts.size) : -1;
  }
  return inPackage(path, [](const Layers::Hit& hit, std::string_view name) {
    return hit.kind == FileKind::File ? static_cast<int64_t>(hit.mount->size(name)) : -1;
  });
}

bool FileSystem::read(const std::string& path, ResizableBuffer& buffer) const try {
  if (!paths::isInPackage(path)) {
    const auto lock = lockNames<UseLock>();
    if (const auto found = looksReadable(path) ? disk::readIfLinkFree(path, buffer) : std::nullopt) return *found;
    checkReadable(path);
    disk::read(path, buffer);
    return true;
  }
  checkPossible("read", path);
  if (!_package) {
    throw FileError(FileStatus::NotInitialized, LogLevel::Warning, describeFailure("read", path, "no package is set"));
  }
  const UseLock lock = layers().hasFolder() ? lockNames<UseLock>() : UseLock();
  return inPackage(path, [&](const Layers::Hit& hit, std::string_view name) {
    if (hit.kind == FileKind::Missing) return false;
    if (hit.kind == FileKind::Directory) throwFileError(EISDIR, "read", path, FileStatus::ReadFailed);
    hit.mount->read(name, buffer);
    return true;
  });
} catch (const NoSuchFile&) {
  return false;
}

std::vector<DirectoryEntry> FileSystem::list(const std::string& folder) const {
  std::vector<DirectoryEntry> entries = listUnsorted(folder);
  std::sort(entries.begin(), entries.end(), [](const auto& a, const auto& b) { return a.name < b.name; });
  return entries;
}

bool FileSystem::mayList(const Mount& mount, std::string_view folder) const {
  const Mount::Found found = mount.find(folder);
  return found.kind == FileKind::Directory && (!found.isOutside || _policy.canRead(mount.describe(folder)));
}

std::vector<DirectoryEntry> FileSystem::listUnsorted(const std::string& folder) const {
  const auto lock = lockNames<UseLock>();
  if (auto entries = looksReadable(folder) ? disk::listIfLinkFree(folder) : std::nullopt) return std::move(*entries);
  if (kind(folder) != FileKind::Directory) return {};
  if (!paths::isInPackage(folder)) return disk::list(folder);
  return inPackage(folder, [&](const Layers::Hit& /*topmost*/, std::string_view name) {
    std::vector<DirectoryEntry> merged;
    for (const auto& mount : layers().mounts()) {
      if (!mayList(*mount, name)) continue;
      if (merged.empty()) {
        merged = mount->list(name);
        continue;
      }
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
  const std::string parent(paths::withoutFinalSlash(paths::folderOf(path)));
  if (parent.size() == path.size()) return "";
  const std::string folder = isFolder(parent) ? parent : respell(parent, FileKind::Directory);
  if (folder.empty()) return "";
  for (const std::string& name : namesLike(folder, paths::baseNameOf(path))) {
    if (std::string other = paths::asFolder(folder) + name; kind(other) == wanted) return other;
  }
  return "";
}

std::set<std::string> FileSystem::namesLike(const std::string& folder, std::string_view name) const {
  const auto lock = lockNames<UseLock>();
  if (!paths::isInPackage(folder)) {
    const std::string real = disk::realPath(folder);
    if (!AccessPolicy::covers(_policy._readable, real)) return {};
    return _cases->namesLike(paths::asFolder(real), name, [&] { return disk::list(real); });
  }
  return inPackage(folder, [&](const Layers::Hit& /*topmost*/, std::string_view inMount) {
    std::set<std::string> names;
    for (const auto& mount : layers().mounts()) {
      if (!mayList(*mount, inMount)) continue;
      const std::string place = mount->describe(inMount);
      const std::string key = mount->marks() != nullptr ? concat(paths::kPackageRoot, place) : disk::realPath(place);
      names.merge(_cases->namesLike(paths::asFolder(key), name, [&] { return mount->list(inMount); }));
    }
    return names;
  });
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

bool FileSystem::mayWriteBeside(std::string_view realPath) const {
  return AccessPolicy::covers(_policy._writable, paths::folderOf(realPath));
}

void FileSystem::forget(std::string_view realPath) const {
  _cases->noteChange(paths::withoutFinalSlash(realPath));
  if (!_package) return;
  for (const auto& mount : layers().mounts()) mount->forget(paths::withoutFinalSlash(realPath));
}

}  // namespace jsb
