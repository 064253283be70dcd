#pragma once

#include <jsb/Value.h>

#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "runtime/files/Path.h"

namespace jsb {

/// Where a relative name is looked for: the root, search paths, resolution folders and aliases. Looks at no file.
class SearchRules {
 public:
  using Paths = std::vector<std::string>;

  /// A search path as it was given. FileUtils says whether it is absolute, since a subclass may know more prefixes.
  struct Given {
    std::string path;
    bool isAbsolute;
  };

  const std::string& root() const { return _root; }
  void setRoot(const std::string& root);

  const Paths& searchPaths() const { return _searchPaths; }
  Paths givenSearchPaths() const;
  void setSearchPaths(std::vector<Given> given);
  void addSearchPath(const Given& given, bool front);
  void removeSearchPath(const Given& given);
  void removeAllSearchPaths();

  const Paths& resolutions() const { return _resolutions; }
  void setResolutions(const Paths& folders);
  void addResolution(const std::string& folder, bool front);

  void setAliases(const ValueMap& aliases);
  /// The name itself if it has no alias.
  const std::string& aliasOf(const std::string& name) const;

  /// The first normalised candidate for `name`, which is aliased already, that `accept` takes; or "".
  template <class Accept>
  std::string firstCandidate(std::string_view name, Accept accept) const {
    const std::string_view folder = paths::folderOf(name);
    const std::string_view base = name.substr(folder.size());
    std::string candidate;
    for (const std::string& searchPath : _searchPaths) {
      for (const std::string& resolution : _resolutions) {
        candidate.reserve(searchPath.size() + resolution.size() + name.size());
        candidate.assign(searchPath).append(folder).append(resolution).append(base);
        if (!paths::isPlain(candidate)) candidate = paths::normalize(candidate);
        if (accept(candidate)) return candidate;
      }
    }
    return "";
  }

 private:
  std::string expand(const Given& given) const;

  std::string _root{paths::kPackageRoot};
  std::vector<Given> _given;
  Paths _searchPaths{_root};
  Paths _resolutions{""};
  // Shared, since the rules are copied for each change.
  std::shared_ptr<const std::unordered_map<std::string, std::string>> _aliases;
};

}  // namespace jsb
