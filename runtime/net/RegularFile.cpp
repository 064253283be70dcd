#include "runtime/net/RegularFile.h"

#include <fcntl.h>
#include <jsb/Error.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "runtime/base/Text.h"
#include "runtime/files/FileError.h"

namespace jsb {

RegularFile::RegularFile(UniqueFd fd, std::string path) : _fd(std::move(fd)), _path(std::move(path)) {
  struct stat status {};
  if (::fstat(_fd.get(), &status) != 0) throwSystemError("open", _path);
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
  std::string bytes;
  readInChunks([&](std::string_view chunk) {
    if (std::max<std::uint64_t>(_size, bytes.size() + chunk.size()) > limit) {
      throw Error(describeFailure("read", _path, "it is over the limit of " + describeSize(limit)));
    }
    if (bytes.empty()) bytes.reserve(_size);
    bytes += chunk;
  });
  return bytes;
}

}  // namespace jsb
