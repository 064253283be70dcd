#include "runtime/net/DownloadPaths.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <filesystem>

#include "runtime/base/Text.h"
#include "runtime/files/Disk.h"
#include "runtime/files/Path.h"
#include "runtime/net/Http.h"

namespace jsb {

std::string writableDiskPath(const FileUtils& files, const std::string& path) {
  const auto refusal = [&](std::string_view cause) {
    return TransferError(TransferError::Kind::RefusedPath, concat("cannot write to '", path, "': ", cause));
  };
  if (path.empty() || path.find('\0') != std::string::npos) throw refusal("it is not a path");
  if (paths::isInPackage(path)) throw refusal("the package is read-only");
  std::string real;
  try {
    real = disk::realPath(paths::normalize(path));
  } catch (const Error& error) {
    throw refusal(error.what());
  }
  if (real == "/" || !files.getAccessPolicy().canWrite(real)) {
    throw refusal("it is outside the writable path; pass --allow-write to permit it");
  }
  return real;
}

UniqueFd openExclusively(const std::string& path, int flags) {
  UniqueFd file = openFile(path, flags | O_NOFOLLOW | O_NONBLOCK);
  const bool locked = ::flock(file.get(), LOCK_EX | LOCK_NB) == 0;
  if (!locked && errno != EWOULDBLOCK) throwSystemError("lock", path);
  // The last holder may have renamed or removed it between our open and our lock.
  struct stat opened {};
  struct stat named {};
  if (!locked || ::fstat(file.get(), &opened) != 0 || ::stat(path.c_str(), &named) != 0 ||
      opened.st_ino != named.st_ino) {
    throw Error(path + " is in use by another download");
  }
  return file;
}

void createParentFolders(const std::string& path) { disk::createDirectories(std::string(paths::folderOf(path))); }

bool pathExists(const std::string& path) {
  struct stat status {};
  if (::lstat(path.c_str(), &status) == 0) return true;
  if (errno != ENOENT && errno != ENOTDIR) throwSystemError("read", path);
  return false;
}

void removeIfPresent(const std::string& path) {
  std::error_code error;
  std::filesystem::remove_all(path, error);
  if (error) throw Error(concat("cannot remove ", path, ": ", error.message()));
}

}  // namespace jsb
