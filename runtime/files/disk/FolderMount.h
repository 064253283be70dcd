#pragma once

#include <optional>
#include <shared_mutex>
#include <string>

#include "runtime/files/lookup/Mount.h"
#include "runtime/files/lookup/NameTable.h"

namespace jsb {

/// A folder on disk. It lists each directory once, on first use, and answers from those listings: that makes letter
/// case exact on any file system, and a lookup as quick as an archive's.
class FolderMount : public Mount {
 public:
  /// Throws a jsb::Error if the folder cannot be listed.
  explicit FolderMount(const std::string& path);

  std::string describe(std::string_view name) const override { return _root + std::string(name); }
  Found find(std::string_view name) const override;
  uint64_t size(std::string_view file) const override;
  void read(std::string_view file, ResizableBuffer& buffer) const override;
  std::vector<DirectoryEntry> list(std::string_view folder) const override;
  void forget(std::string_view realPath) const override;

 private:
  struct Node {
    Found found;
    bool isListed = false;
  };

  uint32_t nearestKnown(std::string_view name) const;
  std::optional<Found> answerAt(uint32_t row, std::string_view name) const;
  void learn(uint32_t folder) const;
  bool refresh(std::string_view name) const;
  void reset() const;

  std::string _root;  // Real, and ending in `/`.
  mutable std::shared_mutex _mutex;
  mutable TextArena _names;
  mutable NameTable<Node> _known;
  mutable bool _hasLinks = false;
  mutable bool _reachesOutside = false;
};

}  // namespace jsb
