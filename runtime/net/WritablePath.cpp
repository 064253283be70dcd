#include "runtime/net/WritablePath.h"

#include "runtime/base/Text.h"
#include "runtime/files/Path.h"
#include "runtime/files/disk/Disk.h"
#include "runtime/net/Http.h"

namespace jsb {

std::string writableDiskPath(const FileUtils& files, const std::string& path) {
  const auto refusal = [&](std::string_view cause) {
    return TransferError(TransferError::Kind::RefusedPath, concat("cannot write to '", path, "': ", cause));
  };
  if (path.empty()) throw refusal("the path is empty");
  if (path.find('\0') != std::string::npos) throw refusal("the path holds a NUL character");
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

}  // namespace jsb
