#include <jsb/AccessPolicy.h>
#include <jsb/Error.h>

#include <algorithm>

#include "runtime/base/Attempt.h"
#include "runtime/files/Path.h"
#include "runtime/files/disk/Disk.h"

namespace jsb {

AccessPolicy AccessPolicy::unrestricted() {
  AccessPolicy policy;
  policy._readable = policy._writable = {"/"};
  return policy;
}

AccessPolicy& AccessPolicy::allowRead(const std::string& folder) {
  _readable.push_back(disk::realPath(folder));
  return *this;
}

AccessPolicy& AccessPolicy::allowWrite(const std::string& folder) {
  _writable.push_back(allowRead(folder)._readable.back());
  return *this;
}

bool AccessPolicy::canRead(const std::string& path) const { return leadsInto(_readable, path); }

bool AccessPolicy::canWrite(const std::string& path) const { return leadsInto(_writable, path); }

bool AccessPolicy::covers(const Folders& folders, std::string_view realPath) {
  return std::any_of(folders.begin(), folders.end(),
                     [&](const std::string& folder) { return paths::isWithin(realPath, folder); });
}

bool AccessPolicy::leadsInto(const Folders& folders, const std::string& path) {
  if (path.empty() || path.find('\0') != std::string::npos || paths::isInPackage(path)) return false;
  // A loop of links leads nowhere.
  return valueOr(false, [&] { return covers(folders, "/") || covers(folders, disk::realPath(path)); });
}

}  // namespace jsb
