#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "runtime/base/File.h"

namespace jsb {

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

}  // namespace jsb
