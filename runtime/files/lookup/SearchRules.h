#pragma once

#include <jsb/Value.h>

#include <deque>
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

  /// A search path or a resolution folder.
  struct Folder {
    std::string path;
    /// Nothing for a search path on disk.
    std::optional<NameMark> mark;
  };
  using Folders = std::deque<Folder>;
  static Paths pathsOf(const Folders& folders);

  const std::string& root() const { return _root; }
  void setRoot(const std::string& root);

  const Folders& searchPaths() const { return _searchPaths; }
  Paths givenSearchPaths() const;
  void setSearchPaths(std::deque<Given> given);
  void addSearchPath(const Given& given, bool front);
  void removeSearchPath(const Given& given);
  void removeAllSearchPaths();

  const Folders& resolutions() const { return _resolutions; }
  void setResolutions(const Paths& folders);
  void addResolution(const std::string& folder, bool front);

  void setAliases(const ValueMap& aliases);
  /// The name itself if it has no alias.
  const std::string& aliasOf(const std::string& name) const;

  /// Whether every candidate for `name` is plain (see paths::isPlain) and does not end in `/`.
  bool givesPlainCandidates(std::string_view name) const {
    return _arePathsPlain && _areResolutionsPlain && paths::isPlain(name) && !name.starts_with('/') &&
           !name.ends_with('/');
  }

  /// The first candidate for `name`, which is aliased already, that `accept` takes; or "". They are not normalised.
  /// One in the package is skipped if `mayExist` refuses its mark, which means nothing unless the candidate is plain.
  template <class MayExist, class Accept>
  std::string firstCandidate(std::string_view name, MayExist mayExist, Accept accept) const {
    const NameMark mark = markOf(name);
    for (const Folder& searchPath : _searchPaths) {
      for (const Folder& resolution : _resolutions) {
        if (searchPath.mark && !mayExist(*searchPath.mark + resolution.mark.value_or(0) + mark)) continue;
        if (std::string candidate = spell(searchPath.path, resolution.path, name); accept(candidate)) return candidate;
      }
    }
    return "";
  }

 private:
  static std::string spell(std::string_view searchPath, std::string_view resolution, std::string_view name);
  std::string expand(const Given& given) const;
  void insertSearchPath(std::string path, bool front);

  std::string _root{paths::kPackageRoot};
  std::deque<Given> _given;
  Folders _searchPaths{{_root, markOf("")}};
  Folders _resolutions{{"", markOf("")}};
  bool _arePathsPlain = true;
  bool _areResolutionsPlain = true;
  // Shared, since the rules may be copied for a change.
  std::shared_ptr<const std::unordered_map<std::string, std::string>> _aliases;
};

}  // namespace jsb
