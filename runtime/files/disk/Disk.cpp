#include "runtime/files/disk/Disk.h"

#include <dirent.h>
#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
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
constexpr int kListFlags = kReadFlags | O_DIRECTORY;

FileKind kindOfMode(mode_t mode) {
  return S_ISREG(mode) ? FileKind::File : S_ISDIR(mode) ? FileKind::Directory : FileKind::Missing;
}

/// Fails with ELOOP at a link.
UniqueFd openLinkFree(const std::string& path, int flags) {
  const open_how how{.flags = static_cast<uint64_t>(flags | O_CLOEXEC), .mode = 0, .resolve = RESOLVE_NO_SYMLINKS};
  return UniqueFd(static_cast<int>(::syscall(SYS_openat2, AT_FDCWD, path.c_str(), &how, sizeof how)));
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

/// opendir(3) would add a third to the time of a small folder.
std::vector<DirectoryEntry> listOpened(const UniqueFd& opened, const std::string& folder, bool* hasLinks) {
  alignas(dirent64) std::array<char, size_t{32} << 10> records;
  std::vector<DirectoryEntry> entries;
  while (const ssize_t size = ::getdents64(opened.get(), records.data(), records.size())) {
    if (size < 0 && errno == ENOENT) break;  // It has been removed meanwhile.
    if (size < 0) throwFileError(errno, "list", folder);
    for (const char* next = records.data(); next < records.data() + size;) {
      const auto* found = reinterpret_cast<const dirent64*>(next);
      next += found->d_reclen;
      const std::string_view name = found->d_name;
      if (name == "." || name == "..") continue;
      DirectoryEntry entry{std::string(name), kindOfMode(DTTOIF(found->d_type))};
      if (found->d_type == DT_LNK || found->d_type == DT_UNKNOWN) {
        const std::string path = concat(folder, '/', name);
        entry.kind = inspect(path).kind;
        entry.isLink = isLink(path);
        if (entry.isLink && hasLinks != nullptr) *hasLinks = true;
      }
      if (entry.kind != FileKind::Missing) entries.push_back(std::move(entry));
    }
  }
  return entries;
}

}  // namespace

Facts inspect(const std::string& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return {};
  return {kindOfMode(status.st_mode), static_cast<uint64_t>(status.st_size)};
}

bool isLink(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_symlink(path, ignored);
}

bool isDirect(std::string_view path) {
  if (!path.starts_with('/')) return false;
  for (size_t start = 1; start < path.size(); ++start) {
    if (path[start - 1] != '/' || (path[start] != '.' && path[start] != '/')) continue;
    const std::string_view segment = path.substr(start, path.find('/', start) - start);
    if (segment.empty() || segment == "." || segment == "..") return false;
  }
  return true;
}

std::optional<bool> isFolderIfLinkFree(const std::string& path) {
  if (openLinkFree(path, O_PATH | O_DIRECTORY)) return true;
  return errno == ENOENT || errno == ENOTDIR ? std::optional(false) : std::nullopt;
}

std::optional<bool> readIfLinkFree(const std::string& path, ResizableBuffer& buffer) {
  const UniqueFd file = openLinkFree(path, kReadFlags);
  if (!file) return errno == ENOENT ? std::optional(false) : std::nullopt;
  readOpened(file, path, buffer);
  return true;
}

std::optional<std::vector<DirectoryEntry>> listIfLinkFree(const std::string& folder) {
  const UniqueFd opened = openLinkFree(folder, kListFlags);
  return opened ? std::optional(listOpened(opened, folder, nullptr)) : std::nullopt;
}

std::string realPath(std::string_view path) {
  if (isDirect(path)) {
    std::string bare(paths::withoutFinalSlash(path));
    if (isFolderIfLinkFree(bare).has_value()) return bare;
  }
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

std::vector<DirectoryEntry> list(const std::string& folder, bool* hasLinks) {
  const UniqueFd opened(::open(folder.c_str(), kListFlags));
  if (!opened) throwFileError(errno, "list", folder);
  return listOpened(opened, folder, hasLinks);
}

void write(const std::string& path, std::string_view bytes, Flush flush) {
  struct stat status {};
  if (::stat(path.c_str(), &status) == 0) {
    if (S_ISDIR(status.st_mode)) throwFileError(EISDIR, "write", path);
    // The rename would replace a read-only file, though opening it for writing could not.
    if (::access(path.c_str(), W_OK) != 0) throwFileError(errno, "write", path);
  } else if (inspect(std::string(paths::folderOf(path))).kind != FileKind::Directory) {
    throw NoSuchFile(describeFailure("write", path, "its folder does not exist"));
  }
  writeFileAtomically(path, bytes, DEFFILEMODE, flush);
}

bool writeIfNew(const std::string& path, std::string_view bytes) {
  UniqueFd file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE));
  if (!file) return false;
  try {
    writeAll(file.get(), bytes, path);
    if (::close(file.release()) != 0) throwSystemError("write", path);
  } catch (const Error&) {
    ::unlink(path.c_str());
    throw;
  }
  return true;
}

void flushAll(const std::string& folder) {
  if (::syncfs(openFile(folder, O_RDONLY | O_DIRECTORY).get()) != 0) throwFileError(errno, "write", folder);
}

bool createDirectories(const std::string& path) {
  std::error_code error;
  const bool isNew = std::filesystem::create_directories(path, error);
  if (error) throwFileError(error.value(), "create the folder", path);
  return isNew;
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
