#pragma once

#include <jsb/Value.h>

#include <array>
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

  /// Whether every candidate for `name` is plain (see paths::isPlain) and does not end in `/`.
  bool givesPlainCandidates(std::string_view name) const {
    return _isPlain && paths::isPlain(name) && !name.starts_with('/') && !name.ends_with('/');
  }

  /// The first candidate for `name`, which is aliased already, that `accept` takes; or "". They are not normalised.
  template <class Accept>
  std::string firstCandidate(std::string_view name, Accept accept) const {
    const std::string_view folder = paths::folderOf(name);
    const std::string_view base = name.substr(folder.size());
    std::string buffer;
    for (const std::string& searchPath : _searchPaths) {
      for (const std::string& resolution : _resolutions) {
        const std::string_view candidate = joinIn(buffer, {searchPath, folder, resolution, base});
        if (!accept(candidate)) continue;
        buffer.resize(candidate.size());
        return buffer;
      }
    }
    return "";
  }

 private:
  /// Writes the parts at the start of `buffer`, which only ever grows, and gives that stretch of it.
  static std::string_view joinIn(std::string& buffer, const std::array<std::string_view, 4>& parts) {
    constexpr size_t kSlack = 32;
    size_t size = 0;
    for (const std::string_view part : parts) size += part.size();
    if (buffer.size() < size) buffer.resize(size + kSlack);
    char* end = buffer.data();
    for (const std::string_view part : parts) end += part.copy(end, part.size());
    return {buffer.data(), size};
  }

  std::string expand(const Given& given) const;
  void notePlainness();

  std::string _root{paths::kPackageRoot};
  std::vector<Given> _given;
  Paths _searchPaths{_root};
  Paths _resolutions{""};
  bool _isPlain = true;
  // Shared, since the rules are copied for each change.
  std::shared_ptr<const std::unordered_map<std::string, std::string>> _aliases;
};

}  // namespace jsb
