#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace jsb {

/// The folders on disk that a FileUtils may reach. The package can always be read.
///
/// A path is judged by where it leads once `..` and symbolic links are followed. A relative path
/// starts at the working folder.
class AccessPolicy {
 public:
  /// Allows nothing.
  AccessPolicy() = default;
  /// Allows everything. A new FileUtils has this policy.
  static AccessPolicy unrestricted();

  /// The folder need not exist yet. Links in its own path are resolved now, once.
  AccessPolicy& allowRead(const std::string& folder);
  /// Writing implies reading.
  AccessPolicy& allowWrite(const std::string& folder);

  bool canRead(const std::string& path) const;
  bool canWrite(const std::string& path) const;

 private:
  friend class FileSystem;
  using Folders = std::vector<std::string>;

  static bool covers(const Folders& folders, std::string_view realPath);
  static bool leadsInto(const Folders& folders, const std::string& path);

  Folders _readable;
  Folders _writable;
};

}  // namespace jsb
