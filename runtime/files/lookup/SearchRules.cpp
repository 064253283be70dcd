#include "runtime/files/lookup/SearchRules.h"

#include <algorithm>

namespace jsb {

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

void SearchRules::setSearchPaths(std::vector<Given> given) {
  _given = std::move(given);
  _searchPaths.clear();
  for (const Given& entry : _given) _searchPaths.push_back(expand(entry));
  if (std::none_of(_given.begin(), _given.end(), [&](const Given& entry) { return entry.path == _root; })) {
    _searchPaths.push_back(_root);
  }
  listPlaces();
}

void SearchRules::addSearchPath(const Given& given, bool front) {
  _given.insert(front ? _given.begin() : _given.end(), given);
  _searchPaths.insert(front ? _searchPaths.begin() : _searchPaths.end(), expand(given));
  listPlaces();
}

void SearchRules::removeSearchPath(const Given& given) {
  const std::string unwanted = expand(given);
  std::erase(_searchPaths, unwanted);
  std::erase_if(_given, [&](const Given& entry) { return expand(entry) == unwanted; });
  listPlaces();
}

void SearchRules::removeAllSearchPaths() {
  _given.clear();
  _searchPaths.clear();
  listPlaces();
}

void SearchRules::setResolutions(const Paths& folders) {
  _resolutions.clear();
  for (const std::string& folder : folders) _resolutions.push_back(paths::asFolder(folder));
  if (std::find(folders.begin(), folders.end(), "") == folders.end()) _resolutions.emplace_back();
  listPlaces();
}

void SearchRules::addResolution(const std::string& folder, bool front) {
  _resolutions.insert(front ? _resolutions.begin() : _resolutions.end(), paths::asFolder(folder));
  listPlaces();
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

std::string SearchRules::spell(const Place& place, std::string_view name) const {
  const std::string& searchPath = _searchPaths[place.searchPath];
  const std::string& resolution = _resolutions[place.resolution];
  const std::string_view folder = resolution.empty() ? name : paths::folderOf(name);
  std::string candidate;
  candidate.reserve(searchPath.size() + resolution.size() + name.size());
  candidate.append(searchPath).append(folder).append(resolution).append(name.substr(folder.size()));
  return candidate;
}

void SearchRules::listPlaces() {
  _places.clear();
  for (size_t path = 0; path < _searchPaths.size(); ++path) {
    const std::string_view searchPath = _searchPaths[path];
    for (size_t resolution = 0; resolution < _resolutions.size(); ++resolution) {
      Place& place = _places.emplace_back(Place{path, resolution, std::nullopt});
      if (!paths::isInPackage(searchPath)) continue;
      place.mark = markOf(searchPath.substr(paths::kPackageRoot.size())) + markOf(_resolutions[resolution]);
    }
  }
  _isPlain =
      std::all_of(_searchPaths.begin(), _searchPaths.end(), paths::isPlain) &&
      std::all_of(_resolutions.begin(), _resolutions.end(), [](const auto& r) { return paths::isPlain('/' + r); });
}

}  // namespace jsb
