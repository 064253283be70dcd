// FileUtils: writing, creating, removing and renaming.
#include "runtime/files/Disk.h"
#include "runtime/files/FileError.h"
#include "runtime/files/FileUtilsState.h"
#include "runtime/plist/Plist.h"

namespace jsb {
namespace {

using Target = FileSystem::Target;

/// One change to the disk. Whatever it was let at is forgotten afterwards, even if it failed halfway.
class DiskChange {
 public:
  DiskChange(FileSystem files, PathCache& cache) : _files(std::move(files)), _cache(cache) {}

  /// The real path to work on. Throws a Refusal if there is none.
  std::string reach(std::string_view action, const std::string& path, Target target) {
    return _reached.emplace_back(_files.checkWritable(action, path, target));
  }

  template <class Operation>
  bool run(Operation operation) {
    const bool succeeded = orElse(false, [&] { return operation(*this), true; });
    for (const std::string& path : _reached) _files.forget(path);
    _cache.clear();
    return succeeded;
  }

 private:
  FileSystem _files;
  PathCache& _cache;
  std::vector<std::string> _reached;
};

template <class Root>
bool writePlist(FileUtils& files, const Root& root, const std::string& path) {
  std::string xml;
  try {
    xml = plist::writeXml(root);
  } catch (const Error& cause) {
    logError(describeFailure("write", path, cause.what()));
    return false;
  }
  return files.writeStringToFile(xml, path);
}

}  // namespace

bool FileUtils::writeDataToFile(const Data& data, const std::string& path) {
  return DiskChange(_state->settings()->files, _state->cache).run([&](DiskChange& change) {
    const std::string file = change.reach("write", path, Target::WhereItLeads);
    // The temporary file goes beside the target, which is out of bounds when the target is an allowed folder itself.
    if (!getAccessPolicy().canWrite(std::string(paths::folderOf(file)))) throwFileError(EISDIR, "write", path);
    disk::write(file, data.view());
  });
}

bool FileUtils::writeStringToFile(const std::string& text, const std::string& path) {
  return writeDataToFile(Data(text), path);
}

bool FileUtils::writeValueMapToFile(const ValueMap& map, const std::string& path) {
  return writePlist(*this, map, path);
}

bool FileUtils::writeToFile(const ValueMap& map, const std::string& path) { return writeValueMapToFile(map, path); }

bool FileUtils::writeValueVectorToFile(const ValueVector& vector, const std::string& path) {
  return writePlist(*this, vector, path);
}

bool FileUtils::createDirectory(const std::string& path) {
  // As in Cocos, a folder that the search paths lead to counts as made.
  if (!path.starts_with('/') && isDirectoryExist(path)) return true;
  return DiskChange(_state->settings()->files, _state->cache).run([&](DiskChange& change) {
    disk::createDirectories(change.reach("create the folder", path, Target::WhereItLeads));
  });
}

bool FileUtils::removeDirectory(const std::string& path) {
  // With a final slash, the system would follow a link.
  const std::string bare(paths::withoutFinalSlash(path));
  return DiskChange(_state->settings()->files, _state->cache).run([&](DiskChange& change) {
    disk::removeTree(change.reach("remove the folder", bare, Target::LinkItself));
  });
}

bool FileUtils::removeFile(const std::string& path) {
  return DiskChange(_state->settings()->files, _state->cache).run([&](DiskChange& change) {
    disk::removeFile(change.reach("remove", path, Target::LinkItself));
  });
}

bool FileUtils::renameFile(const std::string& from, const std::string& to) {
  return DiskChange(_state->settings()->files, _state->cache).run([&](DiskChange& change) {
    const std::string source = change.reach("rename", from, Target::LinkItself);
    disk::rename(source, change.reach("rename to", to, Target::LinkItself));
  });
}

bool FileUtils::renameFile(const std::string& folder, const std::string& from, const std::string& to) {
  return renameFile(folder + from, folder + to);
}

}  // namespace jsb
