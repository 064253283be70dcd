#include "runtime/files/archive/ArchiveMount.h"

#include "runtime/base/Text.h"
#include "runtime/files/FileError.h"
#include "runtime/files/Limits.h"
#include "runtime/files/Path.h"

namespace jsb {

ArchiveMount::ArchiveMount(std::unique_ptr<const Archive> archive, std::string root)
    : _archive(std::move(archive)), _root(std::move(root)), _marks(_archive->entries().size()) {
  _tree.reserve(_archive->entries().size() * 9 / 8);  // An eighth more, for the folders.
  _tree.insert("", {});
  for (const Archive::Entry& entry : _archive->entries()) {
    if (entry.name.starts_with(_root)) add(entry.name.substr(_root.size()), entry.isDirectory ? nullptr : &entry);
  }
  if (const std::vector<std::string>& climbing = _archive->climbingNames(); !climbing.empty()) {
    logWarning(concat(_archive->name(), ": left out ", countOf(climbing.size(), "name"),
                      " leading outside the archive, such as ", climbing.front()));
  }
}

/// Adds the name and the folders above it, and gives its row. A later file replaces an earlier one.
uint32_t ArchiveMount::add(std::string_view name, const Archive::Entry* file) {
  const auto [row, isNew] = _tree.insert(name, {file});
  if (isNew) {
    if (row > kMaxArchiveEntries) {
      throw Error(describeFailure("open", _archive->name(),
                                  concat("it has more files and folders than the limit of ", kMaxArchiveEntries)));
    }
    const std::string_view folder = paths::parentOf(name);
    Node& parent = _tree[add(folder, nullptr)].value;
    Node& node = _tree[row].value;
    node.nextSibling = std::exchange(parent.firstChild, row);
    node.mark = parent.mark + markOf(name.substr(folder.empty() ? 0 : folder.size() + 1));
    if (file != nullptr) _marks.add(node.mark);
    return row;
  }
  Node& node = _tree[row].value;
  if ((node.file == nullptr) != (file == nullptr)) {
    logWarning(concat(describe(name), " is both a file and a folder; the file is left out"));
    file = nullptr;
  } else if (file != nullptr) {
    _repeatedName = _repeatedName.empty() ? file->name : _repeatedName;
  }
  node.file = file;
  return row;
}

std::string ArchiveMount::describe(std::string_view name) const {
  return concat(_root, name, " in ", _archive->name());
}

Mount::Found ArchiveMount::find(std::string_view name) const {
  const uint32_t row = _tree.find(name);
  if (row == kNoRow) return {};
  return {_tree[row].value.file != nullptr ? FileKind::File : FileKind::Directory};
}

std::vector<DirectoryEntry> ArchiveMount::list(std::string_view folder) const {
  std::vector<DirectoryEntry> entries;
  for (uint32_t row = _tree[_tree.find(folder)].value.firstChild; row != kNoRow;) {
    const auto& [name, node] = _tree[row];
    entries.push_back(
        {std::string(paths::baseNameOf(name)), node.file != nullptr ? FileKind::File : FileKind::Directory});
    row = node.nextSibling;
  }
  return entries;
}

}  // namespace jsb
