// FileUtils: writing, creating, removing and renaming.
#include <typeinfo>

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

template <class State>
bool writeBytes(const FileUtils& files, const State& state, std::string_view bytes, const std::string& path) {
  const auto settings = state.settings();
  // Nothing opens a temporary install after a kill, so a new file there need only be kept from this run's readers.
  const bool shutsReadersOut = settings->files.flushFor(path) == Flush::No;
  const auto write = [&](DiskChange& change) {
    const std::string file = change.reach("write", path);
    if (!settings->files.mayWriteBeside(file)) throwFileError(EISDIR, "write", path);
    const Flush flush = change.flushFor(file);
    if (!(shutsReadersOut && flush == Flush::No && disk::writeIfNew(file, bytes))) disk::write(file, bytes, flush);
  };
  return shutsReadersOut ? changeDisk<FileSystem::SoleLock>(files, state, write) : changeDisk(files, state, write);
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
  return writeBytes(files, *files._state, data.view(), path);
}

bool FileWrites::writeStringToFile(const std::string& text, const std::string& path) {
  const auto& files = static_cast<const FileUtils&>(*this);
  // Only a subclass needs the copy, for its own writeDataToFile.
  if (typeid(files) != typeid(FileUtils)) return writeDataToFile(Data(text), path);
  return writeBytes(files, *files._state, text, path);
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
  return changeDisk(*this, *_state, [&](DiskChange& change) {
    if (!disk::createDirectories(change.reach("create the folder", path))) change.withdraw();
  });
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
  return changeDisk<FileSystem::SoleLock>(*this, *_state, [&](DiskChange& change) {
    const std::string source = change.reach("rename", from, Target::LinkItself);
    const std::string target = change.reach("rename to", to, Target::LinkItself);
    // What leaves a temporary install is kept after all.
    if (change.flushFor(source) == Flush::No && change.flushFor(target) == Flush::Yes) {
      disk::flushAll(std::string(paths::folderOf(paths::withoutFinalSlash(source))));
    }
    disk::rename(source, target);
  });
}

bool FileUtils::renameFile(const std::string& folder, const std::string& from, const std::string& to) const {
  return unconst().renameFile(folder + from, folder + to);
}

}  // namespace jsb
