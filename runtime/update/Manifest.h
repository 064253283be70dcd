#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace jsb {

constexpr std::uint64_t kMaxManifestBytes = 64ULL * 1024 * 1024;
constexpr size_t kMaxManifestDepth = 64;
constexpr size_t kMaxManifestAssets = 1'000'000;
constexpr size_t kMaxManifestSearchPaths = 1000;

inline const std::string kProjectManifest = "project.manifest";
inline const std::string kVersionManifest = "version.manifest";

struct Asset {
  std::string path;  ///< Below the package URL and the storage folder; as given, so unchecked
  std::string md5;   ///< A digest if it is 32 hex digits, else only a version tag
  std::uint64_t size = 0;
  bool compressed = false;
};

/// A project.manifest or version.manifest. Unknown keys and wrongly typed values are ignored.
struct Manifest {
  std::string version;
  std::string packageUrl;  ///< Ends in "/" unless empty
  std::string remoteManifestUrl;
  std::string remoteVersionUrl;
  std::map<std::string, std::string> groupVersions;
  std::vector<std::string> searchPaths;  ///< Relative to `root`
  std::map<std::string, Asset> assets;   ///< By name
  bool listsAssets = false;
  bool updating = false;

  std::string root;  ///< The folder that its assets are in; ends in "/" unless empty
  std::string text;  ///< As it was read. It is installed unchanged, with a game's own keys
  bool loaded = false;

  /// Throws a jsb::Error that starts with `origin` unless `text` is a JSON object within limits.
  static Manifest parse(std::string text, std::string root, const std::string& origin);

  /// `root`, then each of `searchPaths` below it, the last one first.
  std::vector<std::string> fullSearchPaths() const;
};

/// Asset names, each list in order.
struct ManifestDiff {
  std::vector<std::string> added;
  std::vector<std::string> changed;
  std::vector<std::string> removed;
};

/// Takes time in proportion to the number of assets.
ManifestDiff diffManifests(const Manifest& from, const Manifest& to);

/// Negative if `left` is older. Up to four dot-separated integers are compared, missing ones as 0;
/// if either side does not start with a number, byte order decides.
int compareVersions(std::string_view left, std::string_view right);

}  // namespace jsb
