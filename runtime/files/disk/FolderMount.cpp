#include "runtime/files/disk/FolderMount.h"

#include <mutex>

#include "runtime/files/Path.h"
#include "runtime/files/disk/Disk.h"

namespace jsb {

FolderMount::FolderMount(const std::string& path) : _root(paths::asFolder(disk::realPath(path))) {
  reset();
  learn(0);
}

Mount::Found FolderMount::find(std::string_view name) const {
  {
    const std::shared_lock lock(_mutex);
    if (const std::optional<Found> found = answerAt(nearestKnown(name), name)) return *found;
  }
  const std::lock_guard lock(_mutex);
  while (true) {
    const uint32_t row = nearestKnown(name);
    if (const std::optional<Found> found = answerAt(row, name)) return *found;
    learn(row);
  }
}

uint64_t FolderMount::size(std::string_view file) const { return disk::inspect(describe(file)).size; }

void FolderMount::read(std::string_view file, ResizableBuffer& buffer) const { disk::read(describe(file), buffer); }

std::vector<DirectoryEntry> FolderMount::list(std::string_view folder) const { return disk::list(describe(folder)); }

void FolderMount::forget(std::string_view realPath) const {
  const std::string_view root = paths::withoutFinalSlash(_root);
  const std::lock_guard lock(_mutex);
  if (_reachesOutside || paths::isWithin(root, realPath)) return reset();
  // Through a link, a change in one folder may show in another.
  if (realPath.starts_with(_root) && (_hasLinks || !refresh(realPath.substr(_root.size())))) reset();
}

/// Looks again at the one row that a change to the name can have touched, so that no folder is listed anew for each
/// write. False if that is not enough.
bool FolderMount::refresh(std::string_view name) const {
  const auto [known, node] = _known[nearestKnown(name)];
  const bool isAbove = known.size() < name.size();
  if (node.isListed && !isAbove) return false;
  const std::string_view changed = node.isListed ? name.substr(0, name.find('/', known.size() + 1)) : known;
  const std::string path = describe(changed);
  if (disk::isLink(path)) return false;
  const uint32_t row = node.isListed ? _known.insert(_names.keep(changed), {}).first : _known.find(changed);
  _known[row].value.found.kind = disk::inspect(path).kind;
  return true;
}

/// The row of the name, or else of the closest folder above it that has one.
uint32_t FolderMount::nearestKnown(std::string_view name) const {
  for (;; name = paths::parentOf(name)) {
    if (const uint32_t row = _known.find(name); row != kNoRow) return row;
  }
}

/// Nothing if the row is a folder above the name that has yet to be listed.
std::optional<Mount::Found> FolderMount::answerAt(uint32_t row, std::string_view name) const {
  const auto& [known, node] = _known[row];
  if (known.size() == name.size()) return node.found;
  if (node.isListed || node.found.kind != FileKind::Directory) return Found{};
  return std::nullopt;
}

void FolderMount::learn(uint32_t folder) const {
  const std::string prefix = paths::asFolder(std::string(_known[folder].name));
  const std::string path = _root + prefix;
  if (disk::inspect(path).kind == FileKind::Directory) {
    for (const DirectoryEntry& entry : disk::list(path, &_hasLinks)) {
      const bool isOutside = entry.isLink ? !paths::asFolder(disk::realPath(path + entry.name)).starts_with(_root)
                                          : _known[folder].value.found.isOutside;
      _reachesOutside = _reachesOutside || isOutside;
      _known.insert(_names.keep(prefix + entry.name), {{entry.kind, isOutside}});
    }
  }
  _known[folder].value.isListed = true;
}

void FolderMount::reset() const {
  _known.clear();
  _names.clear();
  _known.insert("", {{FileKind::Directory}});
  _hasLinks = _reachesOutside = false;
}

}  // namespace jsb
