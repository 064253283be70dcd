// FileUtils: writing, creating, removing and renaming.
#include "runtime/files/FileError.h"
#include "runtime/files/FileUtilsState.h"
#include "runtime/files/disk/Disk.h"
#include "runtime/files/disk/DiskChange.h"
#include "runtime/plist/Plist.h"

namespace jsb {
namespace {

using Target = FileSystem::Target;

/// Runs `operation(change)`, and says whether it succeeded.
template <class Lock = FileSystem::UseLock, class State, class Operation>
bool changeDisk(const FileUtils& files, const State& state, Operation operation) {
  const auto settings = state.settings();
  return orElse(false, [&] {
    const auto lock = settings->files.template lockNames<Lock>();
    DiskChange change(files);
    operation(change);
    return true;
  });
}

template <class Root>
bool writePlist(FileWrites& files, const Root& root, const std::string& path) {
  std::string xml;
  try {
    xml = plist::writeXml(root);
  } catch (const std::exception& failure) {
    logError(describeFailure("write", path, causeOf(failure)));
    return false;
  }
  return files.writeStringToFile(xml, path);
}

}  // namespace

bool FileWrites::writeDataToFile(const Data& data, const std::string& path) {
  const auto& files = static_cast<const FileUtils&>(*this);
  return changeDisk(files, *files._state, [&](DiskChange& change) {
    const std::string file = change.reach("write", path);
    // The temporary file goes beside the target, which is out of bounds when the target is an allowed folder itself.
    if (!files.getAccessPolicy().canWrite(std::string(paths::folderOf(file)))) throwFileError(EISDIR, "write", path);
    disk::write(file, data.view());
  });
}

bool FileWrites::writeStringToFile(const std::string& text, const std::string& path) {
  return writeDataToFile(Data(text), path);
}

bool FileWrites::writeValueMapToFile(const ValueMap& map, const std::string& path) {
  return writePlist(*this, map, path);
}

bool FileWrites::writeToFile(const ValueMap& map, const std::string& path) { return writeValueMapToFile(map, path); }

bool FileWrites::writeValueVectorToFile(const ValueVector& vector, const std::string& path) {
  return writePlist(*this, vector, path);
}

bool FileUtils::createDirectory(const std::string& path) const {
  // As in Cocos, a folder that the search paths lead to counts as made.
  if (!path.starts_with('/') && isDirectoryExist(path)) return true;
  return changeDisk(*this, *_state,
                    [&](DiskChange& change) { disk::createDirectories(change.reach("create the folder", path)); });
}

bool FileUtils::removeDirectory(const std::string& path) const {
  // With a final slash, the system would follow a link.
  const std::string bare(paths::withoutFinalSlash(path));
  return changeDisk(*this, *_state, [&](DiskChange& change) {
    disk::removeTree(change.reach("remove the folder", bare, Target::LinkItself));
  });
}

bool FileUtils::removeFile(const std::string& path) const {
  return changeDisk(*this, *_state,
                    [&](DiskChange& change) { disk::removeFile(change.reach("remove", path, Target::LinkItself)); });
}

bool FileUtils::renameFile(const std::string& from, const std::string& to) const {
  return changeDisk<FileSystem::RenameLock>(*this, *_state, [&](DiskChange& change) {
    const std::string source = change.reach("rename", from, Target::LinkItself);
    disk::rename(source, change.reach("rename to", to, Target::LinkItself));
  });
}

bool FileUtils::renameFile(const std::string& folder, const std::string& from, const std::string& to) const {
  return unconst().renameFile(folder + from, folder + to);
}

}  // namespace jsb
