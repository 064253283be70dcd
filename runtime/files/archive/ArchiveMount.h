#pragma once

#include <memory>
#include <string>

#include "runtime/files/archive/Archive.h"
#include "runtime/files/lookup/Mount.h"
#include "runtime/files/lookup/NameTable.h"

namespace jsb {

/// The part of an archive under one folder. Folders exist by what they hold, whether or not they have entries.
class ArchiveMount : public Mount {
 public:
  /// `root` is "" or ends in `/`. Entries that cannot be reached are logged.
  ArchiveMount(std::unique_ptr<const Archive> archive, std::string root);

  const Archive& archive() const { return *_archive; }
  /// The first file under the root that the archive has twice, or "".
  std::string_view repeatedName() const { return _repeatedName; }

  std::string describe(std::string_view name) const override;
  Found find(std::string_view name) const override;
  const NameFilter* marks() const override { return &_marks; }
  uint64_t size(std::string_view file) const override { return _archive->size(entryOf(file)); }
  void read(std::string_view file, ResizableBuffer& buffer) const override { _archive->read(entryOf(file), buffer); }
  std::vector<DirectoryEntry> list(std::string_view folder) const override;

 private:
  struct Node {
    const Archive::Entry* file = nullptr;  ///< Null for a folder.
    uint32_t firstChild = kNoRow;
    uint32_t nextSibling = kNoRow;
    NameMark mark = 0;
  };

  uint32_t add(std::string_view name, const Archive::Entry* file);
  const Archive::Entry& entryOf(std::string_view file) const { return *_tree[_tree.find(file)].value.file; }

  std::unique_ptr<const Archive> _archive;
  std::string _root;
  std::string_view _repeatedName;
  NameTable<Node> _tree;
  NameFilter _marks;
};

}  // namespace jsb
