#include "runtime/files/lookup/CaseIndex.h"

#include "runtime/files/Path.h"

namespace jsb {

std::set<std::string> CaseIndex::namesLike(const std::string& folder, std::string_view name,
                                           const std::function<std::vector<DirectoryEntry>()>& list) {
  const std::lock_guard lock(_mutex);
  auto known = _folders.find(folder);
  if (known == _folders.end()) {
    Spellings spellings;
    for (const DirectoryEntry& entry : list()) spellings[paths::toLower(entry.name)].insert(entry.name);
    known = _folders.emplace(folder, std::move(spellings)).first;
  }
  const auto found = known->second.find(paths::toLower(name));
  return found != known->second.end() ? found->second : std::set<std::string>();
}

void CaseIndex::noteChange(std::string_view realPath) {
  const std::lock_guard lock(_mutex);
  if (_folders.empty()) return;
  const std::string below = paths::asFolder(std::string(realPath));
  for (auto next = _folders.lower_bound(below); next != _folders.end() && next->first.starts_with(below);) {
    next = _folders.erase(next);
  }
  // The folders above it may be new as well.
  for (std::string_view path = realPath; !path.empty(); path = paths::parentOf(path)) {
    const std::string_view name = paths::baseNameOf(path);
    const auto known = _folders.find(paths::folderOf(path));
    if (known != _folders.end()) known->second[paths::toLower(name)].emplace(name);
  }
}

}  // namespace jsb
