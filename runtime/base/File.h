#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace jsb {

/// "cannot ACTION PATH: CAUSE".
std::string describeFailure(std::string_view action, std::string_view path, std::string_view cause);

/// Throws a jsb::Error in those words, with errno for the cause.
[[noreturn]] void throwSystemError(std::string_view action, std::string_view path);

/// Owns a file descriptor.
class UniqueFd {
 public:
  explicit UniqueFd(int fd = -1) : _fd(fd) {}
  UniqueFd(UniqueFd&& other) noexcept : _fd(other.release()) {}
  UniqueFd& operator=(UniqueFd other) noexcept {
    std::swap(_fd, other._fd);
    return *this;
  }
  ~UniqueFd();

  int get() const { return _fd; }
  int release() { return std::exchange(_fd, -1); }
  explicit operator bool() const { return _fd >= 0; }

 private:
  int _fd;
};

/// An open file that is known to be no folder, pipe or device. Each call throws a jsb::Error that names it.
class RegularFile {
 public:
  RegularFile(UniqueFd fd, std::string path);
  /// For reading a path that the user gave, so links are followed.
  explicit RegularFile(const std::string& path);

  int fd() const { return _fd.get(); }
  UniqueFd release() { return std::move(_fd); }
  const std::string& path() const { return _path; }
  /// When it was opened.
  std::uint64_t size() const { return _size; }

  /// Both read from the start of the file.
  void readInChunks(const std::function<void(std::string_view)>& take) const;
  std::string read(std::uint64_t limit) const;

 private:
  UniqueFd _fd;
  std::string _path;
  std::uint64_t _size = 0;
};

// These work on the disk directly, for jsb's own files, and throw jsb::Error. Scripts' paths go through FileUtils.

UniqueFd openFile(const std::string& path, int flags, mode_t mode = 0666);

/// Carries on after short writes. `path` is for the error message.
void writeAll(int fd, std::string_view bytes, std::string_view path);

/// Carries on after short reads, as from a pipe. False if the input ends or fails before `bytes` is full.
[[nodiscard]] bool readExactly(int fd, std::string& bytes);

/// Refuses a file of more than `limit` bytes.
std::string readFile(const std::string& path, std::uint64_t limit = std::uint64_t{1} << 30);

/// The same for a file that a user wrote. It also refuses UTF-16.
std::string readUtf8File(const std::string& path, std::uint64_t limit);

/// Whether a write waits for the disk, and so outlasts a loss of power.
enum class Flush { No, Yes };

/// Writes a temporary file beside `path` and renames it, so a failure or a kill leaves the old content.
/// A new file gets `mode`, less the umask; a replaced one keeps its own. A pipe or a device is refused.
void writeFileAtomically(const std::string& path, std::string_view bytes, mode_t mode = 0666, Flush flush = Flush::Yes);

}  // namespace jsb
