#include "runtime/update/Manifest.h"

#include <array>
#include <charconv>
#include <limits>
#include <optional>

#include "runtime/files/Path.h"

namespace jsb {
namespace {

using VersionNumbers = std::array<std::int64_t, 4>;

std::optional<VersionNumbers> leadingVersionNumbers(std::string_view version) {
  VersionNumbers numbers{};
  const char* position = version.data();
  const char* end = position + version.size();
  for (size_t index = 0; index < numbers.size(); ++index) {
    const auto [next, error] = std::from_chars(position, end, numbers[index]);
    if (error == std::errc::invalid_argument && index == 0) {
      return std::nullopt;
    }
    if (error == std::errc::result_out_of_range) {
      numbers[index] = std::numeric_limits<std::int64_t>::max();
    }
    if (next == position || next == end || *next != '.') {
      break;
    }
    position = next + 1;
  }
  return numbers;
}

bool isSameContent(const Asset& left, const Asset& right) {
  return left.md5 == right.md5 && left.path == right.path && left.compressed == right.compressed;
}

}  // namespace

std::vector<std::string> Manifest::fullSearchPaths() const {
  std::vector<std::string> paths{root};
  for (size_t index = searchPaths.size(); index-- > 0;) {
    paths.push_back(root + paths::asFolder(searchPaths[index]));
  }
  return paths;
}

ManifestDiff diffManifests(const Manifest& from, const Manifest& to) {
  ManifestDiff diff;
  auto old = from.assets.begin();
  for (const auto& [name, asset] : to.assets) {
    for (; old != from.assets.end() && old->first < name; ++old) {
      diff.removed.push_back(old->first);
    }
    if (old == from.assets.end() || old->first != name) {
      diff.added.push_back(name);
    } else if (!isSameContent((old++)->second, asset)) {
      diff.changed.push_back(name);
    }
  }
  for (; old != from.assets.end(); ++old) {
    diff.removed.push_back(old->first);
  }
  return diff;
}

int compareVersions(std::string_view left, std::string_view right) {
  const auto leftNumbers = leadingVersionNumbers(left);
  const auto rightNumbers = leadingVersionNumbers(right);
  if (!leftNumbers || !rightNumbers) {
    return left.compare(right);
  }
  if (*leftNumbers == *rightNumbers) {
    return 0;
  }
  return *leftNumbers < *rightNumbers ? -1 : 1;
}

}  // namespace jsb
