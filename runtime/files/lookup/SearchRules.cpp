#include "runtime/files/lookup/SearchRules.h"

#include <algorithm>

namespace jsb {

SearchRules::Paths SearchRules::pathsOf(const Folders& folders) {
  Paths all;
  all.reserve(folders.size());
  for (const Folder& folder : folders) all.push_back(folder.path);
  return all;
}

void SearchRules::setRoot(const std::string& root) {
  if (root == _root) return;
  _root = paths::asFolder(root);
  setSearchPaths(_given);
}

SearchRules::Paths SearchRules::givenSearchPaths() const {
  Paths given;
  for (const Given& entry : _given) given.push_back(entry.path);
  return given;
}

void SearchRules::setSearchPaths(std::deque<Given> given) {
  removeAllSearchPaths();
  _given = std::move(given);
  for (const Given& entry : _given) insertSearchPath(expand(entry), false);
  if (std::none_of(_given.begin(), _given.end(), [&](const Given& entry) { return entry.path == _root; })) {
    insertSearchPath(_root, false);
  }
}

void SearchRules::addSearchPath(const Given& given, bool front) {
  _given.insert(front ? _given.begin() : _given.end(), given);
  insertSearchPath(expand(given), front);
}

void SearchRules::insertSearchPath(std::string path, bool front) {
  _arePathsPlain = _arePathsPlain && paths::isPlain(path);
  std::optional<NameMark> mark;
  if (paths::isInPackage(path)) mark = markOf(std::string_view(path).substr(paths::kPackageRoot.size()));
  _searchPaths.insert(front ? _searchPaths.begin() : _searchPaths.end(), {std::move(path), mark});
}

void SearchRules::removeSearchPath(const Given& given) {
  const std::string unwanted = expand(given);
  std::erase_if(_searchPaths, [&](const Folder& folder) { return folder.path == unwanted; });
  std::erase_if(_given, [&](const Given& entry) { return expand(entry) == unwanted; });
  _arePathsPlain = std::ranges::all_of(_searchPaths, paths::isPlain, &Folder::path);
}

void SearchRules::removeAllSearchPaths() {
  _given.clear();
  _searchPaths.clear();
  _arePathsPlain = true;
}

void SearchRules::setResolutions(const Paths& folders) {
  _resolutions.clear();
  _areResolutionsPlain = true;
  for (const std::string& folder : folders) addResolution(folder, false);
  if (std::find(folders.begin(), folders.end(), "") == folders.end()) addResolution("", false);
}

void SearchRules::addResolution(const std::string& folder, bool front) {
  std::string path = paths::asFolder(folder);
  const NameMark mark = markOf(path);
  _areResolutionsPlain = _areResolutionsPlain && !path.starts_with('/') && paths::isPlain(path);
  _resolutions.insert(front ? _resolutions.begin() : _resolutions.end(), {std::move(path), mark});
}

void SearchRules::setAliases(const ValueMap& aliases) {
  auto table = std::make_shared<std::unordered_map<std::string, std::string>>();
  for (const auto& [name, value] : aliases) {
    if (std::string alias = value.asString(); !alias.empty()) table->emplace(name, std::move(alias));
  }
  _aliases = std::move(table);
}

const std::string& SearchRules::aliasOf(const std::string& name) const {
  if (!_aliases) return name;
  const auto found = _aliases->find(name);
  return found != _aliases->end() ? found->second : name;
}

std::string SearchRules::expand(const Given& given) const {
  return paths::asFolder(given.isAbsolute ? given.path : _root + given.path);
}

std::string SearchRules::spell(std::string_view searchPath, std::string_view resolution, std::string_view name) {
  const std::string_view folder = resolution.empty() ? name : paths::folderOf(name);
  std::string candidate;
  candidate.reserve(searchPath.size() + resolution.size() + name.size());
  candidate.append(searchPath).append(folder).append(resolution).append(name.substr(folder.size()));
  return candidate;
}

}  // namespace jsb
