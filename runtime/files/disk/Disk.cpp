#include "runtime/files/disk/Disk.h"

#include <dirent.h>
#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "runtime/base/File.h"
#include "runtime/base/Handle.h"
#include "runtime/base/Text.h"
#include "runtime/files/FileError.h"
#include "runtime/files/Path.h"

namespace jsb::disk {
namespace {

/// As many as Linux follows in one path.
constexpr int kMaxLinks = 40;
/// Without O_NONBLOCK, opening a pipe would wait for a writer.
constexpr int kReadFlags = O_RDONLY | O_CLOEXEC | O_NONBLOCK;

FileKind kindOfMode(mode_t mode) {
  return S_ISREG(mode) ? FileKind::File : S_ISDIR(mode) ? FileKind::Directory : FileKind::Missing;
}

/// Walks `path` from `current`, which is real already. Unlike realpath(3) it goes on past what is missing, and unlike
/// std::filesystem::weakly_canonical it follows a link whose target is missing.
void walkFrom(std::filesystem::path& current, const std::filesystem::path& path, int& linksLeft) {
  for (const std::filesystem::path& segment : path) {
    if (segment.empty() || segment == ".") continue;
    current = segment == ".." ? current.parent_path() : current / segment;
    std::error_code notALink;
    const std::filesystem::path target = std::filesystem::read_symlink(current, notALink);
    // Past a path too long to examine there could be a link.
    if (notALink == std::errc::filename_too_long) throwFileError(ENAMETOOLONG, "follow", current.native());
    if (notALink) continue;
    if (--linksLeft < 0) throwFileError(ELOOP, "follow", current.native());
    current = current.parent_path();
    walkFrom(current, target, linksLeft);
  }
}

void readOpened(const UniqueFd& file, const std::string& path, ResizableBuffer& buffer) {
  struct stat status {};
  if (::fstat(file.get(), &status) != 0) throwFileError(errno, "read", path, FileStatus::ObtainSizeFailed);
  if (S_ISDIR(status.st_mode)) throwFileError(EISDIR, "read", path, FileStatus::ReadFailed);
  if (!S_ISREG(status.st_mode)) throw Error(describeFailure("read", path, "it is not a regular file"));

  const auto size = static_cast<size_t>(status.st_size);
  checkFileSize(size, path);
  buffer.resize(size);
  for (size_t done = 0; done < size;) {
    const ssize_t count =
        TEMP_FAILURE_RETRY(::read(file.get(), static_cast<char*>(buffer.buffer()) + done, size - done));
    if (count <= 0) {
      const int code = errno;
      buffer.resize(done);
      if (count < 0) throwFileError(code, "read", path, FileStatus::ReadFailed);
      throw Error(describeFailure("read", path, concat("it ended after ", done, " of its ", size, " bytes")));
    }
    done += count;
  }
}

}  // namespace

Facts inspect(const std::string& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return {};
  return {kindOfMode(status.st_mode), static_cast<uint64_t>(status.st_size)};
}

std::string realPath(std::string_view path) {
  if (const Handle<char, std::free> real(::realpath(std::string(path).c_str(), nullptr)); real) return real.get();
  std::filesystem::path current = path.starts_with('/') ? "/" : std::filesystem::current_path();
  int linksLeft = kMaxLinks;
  walkFrom(current, path, linksLeft);
  return current;
}

std::string realLocation(std::string_view path) {
  path = paths::withoutFinalSlash(path);
  const std::string_view name = paths::baseNameOf(path);
  if (name.empty() || name == "." || name == "..") return realPath(path);
  return paths::asFolder(realPath(paths::folderOf(path))).append(name);
}

void read(const std::string& path, ResizableBuffer& buffer) {
  const UniqueFd file(::open(path.c_str(), kReadFlags));
  if (!file) throwFileError(errno, "read", path);
  readOpened(file, path, buffer);
}

bool readIfLinkFree(const std::string& path, ResizableBuffer& buffer) {
  const open_how how{.flags = kReadFlags, .mode = 0, .resolve = RESOLVE_NO_SYMLINKS};
  const UniqueFd file(static_cast<int>(::syscall(SYS_openat2, AT_FDCWD, path.c_str(), &how, sizeof how)));
  if (file) readOpened(file, path, buffer);
  return static_cast<bool>(file);
}

std::vector<DirectoryEntry> list(const std::string& folder) {
  const Handle<DIR, ::closedir> directory(::opendir(folder.c_str()));
  if (!directory) throwFileError(errno, "list", folder);
  std::vector<DirectoryEntry> entries;
  for (const dirent* found = nullptr; errno = 0, (found = ::readdir(directory.get())) != nullptr;) {
    const std::string_view name = found->d_name;
    if (name == "." || name == "..") continue;
    DirectoryEntry entry{std::string(name), kindOfMode(DTTOIF(found->d_type))};
    if (found->d_type == DT_LNK || found->d_type == DT_UNKNOWN) {
      const std::string path = concat(folder, '/', name);
      std::error_code ignored;
      entry.kind = inspect(path).kind;
      entry.isLink = std::filesystem::is_symlink(path, ignored);
    }
    if (entry.kind != FileKind::Missing) entries.push_back(std::move(entry));
  }
  if (errno != 0) throwFileError(errno, "list", folder);
  return entries;
}

void write(const std::string& path, std::string_view bytes) {
  struct stat status {};
  if (::stat(path.c_str(), &status) == 0) {
    if (S_ISDIR(status.st_mode)) throwFileError(EISDIR, "write", path);
    // The rename would replace a read-only file, though opening it for writing could not.
    if (::access(path.c_str(), W_OK) != 0) throwFileError(errno, "write", path);
  } else if (inspect(std::string(paths::folderOf(path))).kind != FileKind::Directory) {
    throw NoSuchFile(describeFailure("write", path, "its folder does not exist"));
  }
  writeFileAtomically(path, bytes);
}

void createDirectories(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throwFileError(error.value(), "create the folder", path);
}

void removeFile(const std::string& path) {
  if (std::remove(path.c_str()) != 0) throwFileError(errno, "remove", path);
}

void removeTree(const std::string& path) {
  struct stat status {};
  if (::lstat(path.c_str(), &status) != 0) throwFileError(errno, "remove the folder", path);
  if (!S_ISDIR(status.st_mode)) throwFileError(ENOTDIR, "remove the folder", path);
  std::error_code error;
  std::filesystem::remove_all(path, error);
  if (error) throwFileError(error.value(), "remove the folder", path);
}

void rename(const std::string& from, const std::string& to) {
  if (std::rename(from.c_str(), to.c_str()) == 0) return;
  const int code = errno;
  throwFileError(code, "rename", concat(from, " to ", to));
}

}  // namespace jsb::disk
