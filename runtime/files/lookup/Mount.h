#pragma once

#include <jsb/ResizableBuffer.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/files/FileKind.h"
#include "runtime/files/lookup/NameFilter.h"

namespace jsb {

/// One layer of a package. Names are canonical (see paths::canonicalName) and match in letter case.
/// Any thread may call. Failures throw a jsb::Error.
class Mount {
 public:
  struct Found {
    FileKind kind = FileKind::Missing;
    /// The name passes through a symbolic link that leaves the mount, so the access policy has a say.
    bool isOutside = false;
  };

  virtual ~Mount() = default;

  /// Where a name is in this layer, for people. For a folder it is the path on disk.
  virtual std::string describe(std::string_view name) const = 0;
  virtual Found find(std::string_view name) const = 0;
  /// The marks of its files' names. Null for a folder, where each call goes to the disk and may find it changed.
  virtual const NameFilter* marks() const { return nullptr; }

  // These need a name that `find` gave the right kind.
  virtual uint64_t size(std::string_view file) const = 0;
  virtual void read(std::string_view file, ResizableBuffer& buffer) const = 0;
  /// In no particular order.
  virtual std::vector<DirectoryEntry> list(std::string_view folder) const = 0;

  /// Drops whatever the mount remembers of the disk at or below `realPath`.
  virtual void forget(std::string_view /*realPath*/) const {}
};

}  // namespace jsb
