#include "runtime/net/PinnedFolder.h"

#include <dirent.h>
#include <fcntl.h>
#include <jsb/Error.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdio>

#include "runtime/base/Handle.h"
#include "runtime/base/Text.h"
#include "runtime/files/FileError.h"
#include "runtime/files/Path.h"

namespace jsb {
namespace {

constexpr int kPinFlags = O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;

/// Throws for the open that has just failed.
[[noreturn]] void throwOpenError(int folder, const std::string& segment, const std::string& path) {
  const int code = errno;
  struct stat status {};
  if (::fstatat(folder, segment.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISLNK(status.st_mode)) {
    throw Error(describeFailure("open", path, "it is a symbolic link, which a download does not follow"));
  }
  errno = code;
  throwSystemError("open", path);
}

}  // namespace

/// The last segment of a name, and the folder that it is in.
struct PinnedFolder::Place {
  int folder;
  std::string segment;
  UniqueFd owner;
};

const PinnedFolder& PinnedFolder::root() {
  static const PinnedFolder folder(openFile("/", kPinFlags), "/");
  return folder;
}

std::string PinnedFolder::pathOf(std::string_view name) const {
  return concat(_path, name.substr(name.starts_with('/') ? 1 : 0));
}

PinnedFolder PinnedFolder::descend(std::string_view name, bool creates) const {
  UniqueFd current;
  std::string path = _path;
  for (std::size_t start = 0, end = 0; start < name.size(); start = end + 1) {
    end = std::min(name.find('/', start), name.size());
    if (end == start) continue;
    const std::string segment(name.substr(start, end - start));
    path += segment;
    // No game could read what lies deeper, and the limit bounds every recursion over a tree.
    if (path.size() >= PATH_MAX) throw Error(describeFailure("open", path, "the path is too long"));
    const int parent = current ? current.get() : _fd.get();
    UniqueFd next(::openat(parent, segment.c_str(), kPinFlags));
    if (!next && errno == ENOENT && creates) {
      if (::mkdirat(parent, segment.c_str(), 0777) != 0 && errno != EEXIST) throwSystemError("create the folder", path);
      next = UniqueFd(::openat(parent, segment.c_str(), kPinFlags));
    }
    if (!next) throwOpenError(parent, segment, path);
    current = std::move(next);
    path += '/';
  }
  return current ? PinnedFolder(std::move(current), std::move(path)) : PinnedFolder(openAny(".", kPinFlags), _path);
}

PinnedFolder::Place PinnedFolder::locate(std::string_view name) const {
  Place place{_fd.get(), std::string(paths::baseNameOf(name)), UniqueFd()};
  if (place.segment.size() < name.size()) {
    place.owner = folder(paths::folderOf(name))._fd;
    place.folder = place.owner.get();
  }
  return place;
}

PinnedFolder::Kind PinnedFolder::kind(std::string_view name) const {
  const Place place = locate(name);
  struct stat status {};
  if (::fstatat(place.folder, place.segment.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0) {
    return S_ISREG(status.st_mode) ? Kind::File : S_ISDIR(status.st_mode) ? Kind::Folder : Kind::Other;
  }
  if (errno != ENOENT) throwSystemError("read", pathOf(name));
  return Kind::Missing;
}

std::vector<PinnedFolder::Entry> PinnedFolder::list() const {
  UniqueFd readable = openAny(".", O_RDONLY | O_DIRECTORY);
  const Handle<DIR, ::closedir> directory(::fdopendir(readable.get()));
  if (!directory) throwSystemError("list", _path);
  readable.release();
  std::vector<Entry> entries;
  for (const dirent* found = nullptr; errno = 0, (found = ::readdir(directory.get())) != nullptr;) {
    const std::string name = found->d_name;
    if (name == "." || name == "..") continue;
    entries.push_back({name, found->d_type == DT_UNKNOWN ? kind(name) == Kind::Folder : found->d_type == DT_DIR});
  }
  if (errno != 0) throwSystemError("list", _path);
  return entries;
}

UniqueFd PinnedFolder::openAny(std::string_view name, int flags) const {
  const Place place = locate(name);
  UniqueFd file(::openat(place.folder, place.segment.c_str(), flags | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0666));
  if (!file) throwOpenError(place.folder, place.segment, pathOf(name));
  return file;
}

UniqueFd PinnedFolder::lock(std::string_view name, int flags) const {
  UniqueFd file = openAny(name, flags);
  const bool locked = ::flock(file.get(), LOCK_EX | LOCK_NB) == 0;
  if (!locked && errno != EWOULDBLOCK) throwSystemError("lock", pathOf(name));
  // The last holder may have renamed or removed it between our open and our lock.
  const Place place = locate(name);
  struct stat opened {};
  struct stat named {};
  if (!locked || ::fstat(file.get(), &opened) != 0 ||
      ::fstatat(place.folder, place.segment.c_str(), &named, AT_SYMLINK_NOFOLLOW) != 0 ||
      opened.st_ino != named.st_ino) {
    throw Error(pathOf(name) + " is in use by another download");
  }
  return file;
}

void PinnedFolder::write(std::string_view name, std::string_view bytes) const {
  RegularFile file = open(name, O_WRONLY | O_CREAT | O_TRUNC);
  writeAll(file.fd(), bytes, file.path());
  if (::close(file.release().release()) != 0) throwSystemError("write", file.path());
}

void PinnedFolder::rename(std::string_view name, const PinnedFolder& to, std::string_view newName) const {
  const Place source = locate(name);
  const Place target = to.locate(newName);
  if (::renameat(source.folder, source.segment.c_str(), target.folder, target.segment.c_str()) != 0) {
    throwSystemError("write", to.pathOf(newName));
  }
}

void PinnedFolder::exchange(std::string_view name, const PinnedFolder& other, std::string_view otherName) const {
  const Place source = locate(name);
  const Place target = other.locate(otherName);
  if (::renameat2(source.folder, source.segment.c_str(), target.folder, target.segment.c_str(), RENAME_EXCHANGE) == 0) {
    return;
  }
  if (errno != EINVAL) throwSystemError("replace", other.pathOf(otherName));
  throw Error(describeFailure("replace", other.pathOf(otherName), "its file system cannot exchange two folders"));
}

bool PinnedFolder::link(std::string_view name, const PinnedFolder& to, std::string_view newName) const {
  const Place source = locate(name);
  const Place target = to.locate(newName);
  if (::linkat(source.folder, source.segment.c_str(), target.folder, target.segment.c_str(), 0) == 0) return true;
  if (errno != EEXIST) throwSystemError("write", to.pathOf(newName));
  return false;
}

void PinnedFolder::remove(std::string_view name) const {
  const Place place = locate(name);
  if (::unlinkat(place.folder, place.segment.c_str(), 0) == 0 || errno == ENOENT) return;
  if (errno != EISDIR) throwSystemError("remove", pathOf(name));
  const PinnedFolder inside = folder(name);
  for (const Entry& entry : inside.list()) inside.remove(entry.name);
  if (::unlinkat(place.folder, place.segment.c_str(), AT_REMOVEDIR) != 0) throwSystemError("remove", pathOf(name));
}

}  // namespace jsb
