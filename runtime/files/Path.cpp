#include "runtime/files/Path.h"

#include <algorithm>
#include <vector>

namespace jsb::paths {
namespace {

using Segments = std::vector<std::string_view>;

std::string_view rootOf(std::string_view path) {
  return path.substr(0, isInPackage(path) ? kPackageRoot.size() : path.starts_with('/') ? 1 : 0);
}

/// Removes the last named segment, with the doubled slashes after it. False if there is none to remove.
bool stepUp(Segments& segments) {
  const auto last = std::find_if(segments.rbegin(), segments.rend(), [](auto segment) { return !segment.empty(); });
  if (last == segments.rend() || *last == ".." || *last == ".") return false;
  segments.erase(last.base() - 1, segments.end());
  return true;
}

/// Empty segments stay. A `.` stays only at the very start, and only if asked.
Segments resolveDots(std::string_view path, bool keepLeadingDot) {
  Segments segments;
  for (size_t start = 0; start <= path.size();) {
    const std::string_view segment = path.substr(start, path.find('/', start) - start);
    const bool isResolved = segment == "." ? start > 0 || !keepLeadingDot : segment == ".." && stepUp(segments);
    if (!isResolved) segments.push_back(segment);
    start += segment.size() + 1;
  }
  return segments;
}

std::string join(const Segments& segments) {
  std::string path;
  for (const std::string_view segment : segments) path.append(segment) += '/';
  if (!path.empty()) path.pop_back();
  return path;
}

}  // namespace

bool isPlain(std::string_view path) {
  if (path.starts_with('.')) return false;
  for (size_t slash = path.find('/'); slash < path.size() - 1; slash = path.find('/', slash + 1)) {
    if (path[slash + 1] == '.' || path[slash + 1] == '/') return false;
  }
  return true;
}

std::string normalize(std::string_view path) {
  if (isPlain(path)) return std::string(path);
  const std::string_view root = rootOf(path);
  const std::string rest = join(resolveDots(path.substr(root.size()), root.empty()));
  if (!root.empty()) return std::string(root) + rest;
  if (rest.empty()) return path.ends_with('/') ? "./" : ".";
  return isAbsolute(rest) ? "./" + rest : rest;
}

std::optional<std::string> canonicalName(std::string_view name) {
  Segments segments = resolveDots(name, false);
  std::erase(segments, "");
  if (!segments.empty() && segments.front() == "..") return std::nullopt;
  return join(segments);
}

std::string_view parentOf(std::string_view path) {
  const size_t slash = path.rfind('/');
  return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string asFolder(std::string path) {
  if (!path.empty() && path.back() != '/') path += '/';
  return path;
}

std::string_view withoutFinalSlash(std::string_view path) {
  return path.substr(0, std::max(path.find_last_not_of('/') + 1, rootOf(path).size()));
}

bool isWithin(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) &&
         (path.size() == folder.size() || folder.ends_with('/') || path[folder.size()] == '/');
}

std::string toLower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

}  // namespace jsb::paths
