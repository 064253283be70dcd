#include "runtime/update/Unzip.h"

#include <jsb/Error.h>

#include <algorithm>
#include <unordered_set>

#include "runtime/base/Text.h"
#include "runtime/files/Path.h"
#include "runtime/files/archive/Archive.h"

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
  std::unordered_set<std::string_view> folders;
  for (const Archive::Entry& entry : zip.entries()) {
    pathInsideFolder(std::string(entry.name));
    if (zip.size(entry) > room) throw Error("it inflates to more than the limit of " + describeSize(kMaxUnzippedBytes));
    room -= zip.size(entry);
    std::string_view folder = paths::parentOf(entry.name);
    while (!folder.empty() && folders.insert(folder).second) folder = paths::parentOf(folder);
    if (folders.size() > kMaxUnzippedEntries) {
      throw Error(concat("it has more than the limit of ", kMaxUnzippedEntries, " folders"));
    }
  }
}

void unzipEntry(const Archive& zip, const Archive::Entry& entry, const PinnedFolder& top) {
  const PinnedFolder folder = top.createFolder(entry.isDirectory ? entry.name : paths::folderOf(entry.name));
  if (entry.isDirectory) return;
  std::string bytes;
  ResizableBufferAdapter<std::string> buffer(&bytes);
  zip.read(entry, buffer);
  folder.write(paths::baseNameOf(entry.name), bytes);
}

}  // namespace

std::string pathInsideFolder(const std::string& path) {
  if (path.find('\0') != std::string::npos) throw Error(concat(path.c_str(), ": this path holds a NUL character"));
  const auto name = paths::canonicalName(path);
  if (!name || path.starts_with('/')) throw Error(path + ": this path climbs out of the storage folder");
  if (name->empty()) throw Error(concat('\'', path, "' is not a file's name"));
  if (static_cast<std::size_t>(std::ranges::count(*name, '/')) > kMaxAssetDepth) {
    throw Error(concat(path, ": nested deeper than the limit of ", kMaxAssetDepth, " folders"));
  }
  return *name;
}

void unzipInto(UniqueFd zipFile, const std::string& zipName, const PinnedFolder& folder, const std::stop_token& stop) {
  const Archive zip(ByteSource::overFile({std::move(zipFile), zipName}));
  checkZipIsSafe(zip);
  for (const Archive::Entry& entry : zip.entries()) {
    if (stop.stop_requested()) throw Error("the update was abandoned");
    unzipEntry(zip, entry, folder);
  }
}

}  // namespace jsb
