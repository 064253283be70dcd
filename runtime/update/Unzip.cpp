#include "runtime/update/Unzip.h"

#include <fcntl.h>
#include <jsb/Error.h>
#include <unistd.h>

#include <algorithm>

#include "runtime/base/Text.h"
#include "runtime/files/Archive.h"
#include "runtime/files/Disk.h"
#include "runtime/files/Path.h"
#include "runtime/net/DownloadPaths.h"

namespace jsb {
namespace {

void checkZipIsSafe(const Archive& zip) {
  if (!zip.climbingNames().empty()) {
    throw Error(concat("the entry ", zip.climbingNames().front(), " climbs out of the storage folder"));
  }
  if (zip.entries().size() > kMaxUnzippedEntries) {
    throw Error(concat("it has more than the limit of ", kMaxUnzippedEntries, " entries"));
  }
  std::uint64_t room = kMaxUnzippedBytes;
  for (const Archive::Entry& entry : zip.entries()) {
    pathInsideFolder(std::string(entry.name));
    if (zip.size(entry) > room) throw Error("it inflates to more than the limit of " + describeSize(kMaxUnzippedBytes));
    room -= zip.size(entry);
  }
}

void unzipEntry(const Archive& zip, const Archive::Entry& entry, const std::string& path) {
  if (entry.isDirectory) return disk::createDirectories(path);
  std::string bytes;
  ResizableBufferAdapter<std::string> buffer(&bytes);
  zip.read(entry, buffer);
  createParentFolders(path);
  UniqueFd file = openFile(path, O_WRONLY | O_CREAT | O_TRUNC);
  writeAll(file.get(), bytes, path);
  if (::close(file.release()) != 0) throwSystemError("write", path);
}

}  // namespace

std::string pathInsideFolder(const std::string& path) {
  const auto name = paths::canonicalName(path);
  if (!name || path.starts_with('/')) throw Error(path + ": this path climbs out of the storage folder");
  if (name->empty() || path.find('\0') != std::string::npos) throw Error(concat('\'', path, "' is not a file's name"));
  if (static_cast<std::size_t>(std::ranges::count(*name, '/')) > kMaxAssetDepth) {
    throw Error(concat(path, ": nested deeper than the limit of ", kMaxAssetDepth, " folders"));
  }
  return *name;
}

void unzipInto(const std::string& zipPath, const std::string& folder, const std::stop_token& stop) {
  const Archive zip(zipPath);
  checkZipIsSafe(zip);
  disk::createDirectories(folder);
  for (const Archive::Entry& entry : zip.entries()) {
    if (stop.stop_requested()) throw Error("the update was abandoned");
    unzipEntry(zip, entry, concat(folder, '/', entry.name));
  }
}

}  // namespace jsb
