#include "runtime/base/File.h"

#include <fcntl.h>
#include <jsb/Error.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <optional>
#include <system_error>

#include "runtime/base/Text.h"

namespace jsb {
namespace {

/// Short whatever the target is called, and hidden from recursive listings by its dot.
std::string temporarySibling(const std::string& path) {
  std::uint64_t random = 0;  // Making a std::random_device takes longer than a small write does.
  if (::getentropy(&random, sizeof random) != 0) throwSystemError("write", path);
  return concat(path.substr(0, path.rfind('/') + 1), ".jsb-", random, ".tmp");
}

/// The permissions of the file that a write will replace, if there is one. A rename would replace a pipe or a device
/// too.
std::optional<mode_t> modeOfReplaced(const std::string& path) {
  struct stat old {};
  if (::stat(path.c_str(), &old) != 0) return std::nullopt;
  if (!S_ISREG(old.st_mode)) throw Error(describeFailure("write", path, "it is not a regular file"));
  return old.st_mode & 0777;
}

void fillAndClose(UniqueFd file, const std::string& path, std::string_view bytes, Flush flush) {
  writeAll(file.get(), bytes, path);
  if ((flush == Flush::Yes && ::fdatasync(file.get()) != 0) || ::close(file.release()) != 0)
    throwSystemError("write", path);
}

struct stat statusOf(int fd, const std::string& path) {
  struct stat status {};
  if (::fstat(fd, &status) != 0) throwSystemError("read", path);
  return status;
}

std::string readRest(int fd, const std::string& path, std::uint64_t limit) {
  const auto expected = static_cast<std::size_t>(statusOf(fd, path).st_size);
  // A pipe has no size, so the end is found by reading.
  std::string bytes;
  for (std::size_t size = 0; std::max(size, expected) <= limit;) {
    if (size == bytes.size()) bytes.resize(std::max(expected + 1, size * 2));
    const ssize_t count = TEMP_FAILURE_RETRY(::read(fd, bytes.data() + size, bytes.size() - size));
    if (count < 0) throwSystemError("read", path);
    if (count == 0) return std::move(bytes.erase(size));
    size += static_cast<std::size_t>(count);
  }
  throw Error(describeFailure("read", path, "it is over the limit of " + describeSize(limit)));
}

}  // namespace

std::string describeFailure(std::string_view action, std::string_view path, std::string_view cause) {
  return concat("cannot ", action, ' ', path.empty() ? "\"\"" : path, ": ", cause);
}

void throwSystemError(std::string_view action, std::string_view path) {
  throw Error(describeFailure(action, path, std::generic_category().message(errno)));
}

UniqueFd::~UniqueFd() {
  if (_fd >= 0) ::close(_fd);
}

RegularFile::RegularFile(UniqueFd fd, std::string path) : _fd(std::move(fd)), _path(std::move(path)) {
  const struct stat status = statusOf(_fd.get(), _path);
  if (!S_ISREG(status.st_mode)) throw Error(describeFailure("open", _path, "it is not a regular file"));
  _size = static_cast<std::uint64_t>(status.st_size);
}

// Without O_NONBLOCK, opening a pipe would wait for a writer.
RegularFile::RegularFile(const std::string& path) : RegularFile(openFile(path, O_RDONLY | O_NONBLOCK), path) {}

void RegularFile::readInChunks(const std::function<void(std::string_view)>& take) const {
  std::array<char, std::size_t{64} << 10> chunk;
  off_t position = 0;
  while (const ssize_t count = TEMP_FAILURE_RETRY(::pread(fd(), chunk.data(), chunk.size(), position))) {
    if (count < 0) throwSystemError("read", _path);
    take({chunk.data(), static_cast<std::size_t>(count)});
    position += count;
  }
}

std::string RegularFile::read(std::uint64_t limit) const {
  ::lseek(fd(), 0, SEEK_SET);
  return readRest(fd(), _path, limit);
}

UniqueFd openFile(const std::string& path, int flags, mode_t mode) {
  UniqueFd file(::open(path.c_str(), flags | O_CLOEXEC, mode));
  if (!file) throwSystemError("open", path);
  return file;
}

void writeAll(int fd, std::string_view bytes, std::string_view path) {
  while (!bytes.empty()) {
    const ssize_t written = TEMP_FAILURE_RETRY(::write(fd, bytes.data(), bytes.size()));
    if (written < 0) throwSystemError("write", path);
    bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

bool readExactly(int fd, std::string& bytes) {
  for (ssize_t at = 0, size = 0; at < std::ssize(bytes); at += size)
    if ((size = TEMP_FAILURE_RETRY(::read(fd, bytes.data() + at, bytes.size() - at))) <= 0) return false;
  return true;
}

std::string readFile(const std::string& path, std::uint64_t limit) {
  const UniqueFd file = openFile(path, O_RDONLY);
  return readRest(file.get(), path, limit);
}

std::string readUtf8File(const std::string& path, std::uint64_t limit) {
  std::string text = readFile(path, limit);
  if (isUtf16(text)) throw Error(path + ": it is UTF-16; save it as UTF-8");
  return text;
}

void writeFileAtomically(const std::string& path, std::string_view bytes, mode_t mode, Flush flush) {
  const std::optional<mode_t> oldMode = modeOfReplaced(path);
  const std::string temporary = temporarySibling(path);
  UniqueFd file(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
  if (!file) throwSystemError("write", path);
  try {
    if (oldMode && ::fchmod(file.get(), *oldMode) != 0) throwSystemError("write", path);
    fillAndClose(std::move(file), path, bytes, flush);
    if (::rename(temporary.c_str(), path.c_str()) != 0) throwSystemError("write", path);
  } catch (const Error&) {
    ::unlink(temporary.c_str());
    throw;
  }
}

}  // namespace jsb
