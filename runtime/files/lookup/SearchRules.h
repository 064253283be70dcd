#pragma once

#include <jsb/Value.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "runtime/files/Path.h"
#include "runtime/files/lookup/NameFilter.h"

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

  /// Whether every candidate for `name` is plain (see paths::isPlain) and does not end in `/`.
  bool givesPlainCandidates(std::string_view name) const {
    return _isPlain && paths::isPlain(name) && !name.starts_with('/') && !name.ends_with('/');
  }

  /// The first candidate for `name`, which is aliased already, that `accept` takes; or "". They are not normalised.
  /// One in the package is skipped if `mayExist` refuses its mark, which means nothing unless the candidate is plain.
  template <class MayExist, class Accept>
  std::string firstCandidate(std::string_view name, MayExist mayExist, Accept accept) const {
    const NameMark mark = markOf(name);
    for (const Place& place : _places) {
      if (place.mark && !mayExist(*place.mark + mark)) continue;
      if (std::string candidate = spell(place, name); accept(candidate)) return candidate;
    }
    return "";
  }

 private:
  /// A search path with a resolution folder.
  struct Place {
    size_t searchPath;
    size_t resolution;
    /// Nothing for a place on disk.
    std::optional<NameMark> mark;
  };

  std::string spell(const Place& place, std::string_view name) const;
  std::string expand(const Given& given) const;
  void listPlaces();

  std::string _root{paths::kPackageRoot};
  std::vector<Given> _given;
  Paths _searchPaths{_root};
  Paths _resolutions{""};
  std::vector<Place> _places{{0, 0, markOf("")}};
  bool _isPlain = true;
  // Shared, since the rules are copied for each change.
  std::shared_ptr<const std::unordered_map<std::string, std::string>> _aliases;
};

}  // namespace jsb
