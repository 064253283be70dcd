#pragma once

#include <string>

namespace jsb {

/// A new private folder, removed with all it holds when this object goes.
class TemporaryFolder {
 public:
  /// Under the system's temporary folder, or under `parent`. Throws jsb::Error.
  explicit TemporaryFolder(const std::string& parent = "");
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  /// Absolute, free of symbolic links, and ending in `/`.
  const std::string& path() const { return _path; }

 private:
  std::string _path;
};

}  // namespace jsb
