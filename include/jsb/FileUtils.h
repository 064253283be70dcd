#pragma once

#include <jsb/AccessPolicy.h>
#include <jsb/Data.h>
#include <jsb/FileLookups.h>
#include <jsb/Package.h>
#include <jsb/ResizableBuffer.h>
#include <jsb/Value.h>

#include <concepts>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <unordered_map>
#include <utility>
#include <vector>

namespace jsb {

class TaskQueue;

/// One place where a lookup tries a name.
struct LookupCandidate {
  std::string path;
  /// Where the file is: "disk", or the package's layers that hold it, topmost first.
  std::vector<std::string> holders;
  /// The file is there, but the access policy forbids reading it.
  bool refused = false;
  /// A file whose path differs from this missing one only in letter case.
  std::string nearMiss;
};

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverloaded-virtual"  // The older signatures are hidden on purpose.

/// Finds, reads and writes a game's files, as Cocos' class of the same name does.
///
/// A *full path* starts with `/` (the disk) or `@assets/` (the read-only package). Any other name is
/// replaced by its alias, if it has one, and tried in each search path and, within it, in each
/// resolution folder. With search paths `/save/` and `@assets/`, and resolution `hd`, `ui/a.png` is
/// the first that exists of:
///
///     /save/ui/hd/a.png   /save/ui/a.png   @assets/ui/hd/a.png   @assets/ui/a.png
///
/// Answers are cached. The cache follows every change made through this object; changes by others
/// show after `purgeCachedEntries`.
///
/// Any call may come from any thread. A call that fails returns its failure value ("", null, empty
/// or false) and logs the path and the reason.
class FileUtils : public OlderFileLookups {
 public:
  using Status = FileStatus;
  using Paths = std::vector<std::string>;
  template <typename Result>
  using Callback = std::function<void(Result)>;

  /// Starts with the root `@assets/`, no package, and access to the whole disk.
  FileUtils();
  FileUtils(const FileUtils&) = delete;
  FileUtils& operator=(const FileUtils&) = delete;
  ~FileUtils() override;

  /// Constructs a `T` and calls its `init()`. Null if that fails.
  template <std::derived_from<FileUtils> T = FileUtils, typename... Args>
  static std::unique_ptr<T> create(Args&&... args) {
    auto made = std::make_unique<T>(std::forward<Args>(args)...);
    if (!static_cast<FileUtils&>(*made).init()) made.reset();
    return made;
  }

  /// The process-wide instance for Cocos code, created on first use.
  static FileUtils* getInstance();
  static FileUtils* sharedFileUtils() { return getInstance(); }
  static void destroyInstance() { setDelegate(nullptr); }
  /// Deletes the process-wide instance and owns `delegate` in its place, without calling `init()`.
  /// A running VM keeps the earlier one until it ends, and an error says so.
  static void setDelegate(FileUtils* delegate);

  // Set-up

  void setPackage(std::shared_ptr<const Package> package);
  void setAccessPolicy(AccessPolicy policy);
  AccessPolicy getAccessPolicy() const;
  /// Runs the asynchronous forms. Without a queue they finish, and call back, before returning.
  void setTaskQueue(std::shared_ptr<TaskQueue> queue);
  /// By default `$XDG_CONFIG_HOME/<program name>/`, which is created on demand.
  virtual std::string getWritablePath() const;
  /// Stored as given. It does not widen the access policy.
  virtual void setWritablePath(const std::string& path);
  /// Whether `fullPathForFilename` logs a miss.
  virtual void setPopupNotify(bool notify);
  virtual bool isPopupNotify() const;

  // Search settings. Folders gain a final `/`, and relative search paths start at the root.

  /// Appends the root unless it is listed.
  virtual void setSearchPaths(const Paths& paths);
  void addSearchPath(const std::string& path, bool front = false);
  void removeSearchPath(const std::string& path);
  /// Removes the root from the search paths too.
  void removeAllPaths();
  /// Each of the three lists is this thread's own copy, which is brought up to date when it is asked for again.
  virtual const Paths& getSearchPaths() const;
  /// The search paths as they were passed.
  virtual const Paths& getOriginalSearchPaths() const;
  /// Appends "" unless it is listed.
  virtual void setSearchResolutionsOrder(const Paths& folders);
  virtual void addSearchResolutionsOrder(const std::string& folder, bool front = false);
  virtual const Paths& getSearchResolutionsOrder() const;
  /// Rebuilds the search paths from the original ones.
  void setDefaultResourceRootPath(const std::string& path);
  std::string getDefaultResourceRootPath() const;
  /// Replaces all aliases. They do not chain, and never fall back to the original name.
  virtual void setFilenameLookupDictionary(const ValueMap& aliases);
  /// Reads a plist with `metadata.version` 1 and `filenames`. Any other file changes nothing.
  virtual void loadFilenameLookupDictionaryFromFile(const std::string& name);
  virtual void purgeCachedEntries();
  std::unordered_map<std::string, std::string> getFullPathCache() const;

  // Finding

  using FileLookups::fullPathForFilename;
  using FileLookups::isDirectoryExist;
  /// The alias of `name`, placed in the folder of `other`. Looks at no files.
  virtual std::string fullPathFromRelativeFile(const std::string& name, const std::string& other) {
    return std::as_const(*this).fullPathFromRelativeFile(name, other);
  }
  /// Every place where `name` is looked for, in order, with what is there.
  std::vector<LookupCandidate> explainLookup(const std::string& name) const;
  /// False for a folder.
  virtual bool isFileExist(const std::string& name) const;
  /// 0 for a relative name that is not found; -1 for a missing full path or a folder.
  virtual long getFileSize(const std::string& name) { return std::as_const(*this).getFileSize(name); }
  /// Full paths sorted by name, after `folder/./` and `folder/../`. Folders end in `/`.
  virtual Paths listFiles(const std::string& folder) const;
  /// Appends each folder before its contents. Skips names that start with a dot, and does not
  /// enter symbolic links.
  virtual void listFilesRecursively(const std::string& folder, Paths* files) const;

  // Paths as text

  virtual bool isAbsolutePath(const std::string& path) const;
  /// Resolves `.` and `..` segments without looking at any file.
  virtual std::string normalizePath(const std::string& path) const;
  /// The text before the last `/`.
  virtual std::string getFileDir(const std::string& path) const;
  /// The last segment from its last dot, in lower case.
  virtual std::string getFileExtension(const std::string& path) const;
  virtual std::string getSuitableFOpen(const std::string& path) const { return path; }

  // Reading

  /// Every read goes through this call, so a subclass that overrides it sees them all. The buffer
  /// is left alone if the file cannot be opened, and never holds bytes that failed their CRC.
  virtual Status getContents(const std::string& name, ResizableBuffer* buffer) {
    return std::as_const(*this).getContents(name, buffer);
  }
  /// Reads into a string, a vector, a Data, or any type with a ResizableBufferAdapter.
  template <typename T>
  requires(!std::derived_from<T, ResizableBuffer>) Status getContents(const std::string& name, T* container)
  const {
    ResizableBufferAdapter<T> adapter(container);
    return unconst().getContents(name, static_cast<ResizableBuffer*>(&adapter));
  }
  /// The bytes unchanged. A `.js` script is loaded through the first, and a `.jsc` through the second.
  virtual std::string getStringFromFile(const std::string& name) {
    return std::as_const(*this).getStringFromFile(name);
  }
  virtual Data getDataFromFile(const std::string& name) { return std::as_const(*this).getDataFromFile(name); }
  /// Memory that the caller must `free`, or null and a size of 0. `mode` is ignored.
  virtual unsigned char* getFileData(const std::string& name, const char* mode, ssize_t* size);
  /// Likewise for one entry of the archive at `zipPath`, which is not searched for.
  virtual unsigned char* getFileDataFromZip(const std::string& zipPath, const std::string& entry, ssize_t* size) {
    return std::as_const(*this).getFileDataFromZip(zipPath, entry, size);
  }
  /// With cocos2d-x 2's type of size, these two give memory that the caller must `delete[]`.
  unsigned char* getFileData(const std::string& name, const char* mode, std::same_as<unsigned long> auto* size) {
    ssize_t count = 0;
    return detail::moveToArray(getFileData(name, mode, &count), count, size);
  }
  unsigned char* getFileDataFromZip(const std::string& zipPath, const std::string& entry,
                                    std::same_as<unsigned long> auto* size) {
    ssize_t count = 0;
    return detail::moveToArray(getFileDataFromZip(zipPath, entry, &count), count, size);
  }
  /// With Creator 3's, the caller must `free` it.
  unsigned char* getFileDataFromZip(const std::string& zipPath, const std::string& entry,
                                    std::same_as<std::uint32_t> auto* size) {
    ssize_t count = 0;
    unsigned char* bytes = getFileDataFromZip(zipPath, entry, &count);
    if (size != nullptr) *size = static_cast<std::uint32_t>(count);
    return bytes;
  }
  /// Property lists, XML or binary.
  virtual ValueMap getValueMapFromFile(const std::string& name) {
    return std::as_const(*this).getValueMapFromFile(name);
  }
  virtual ValueMap getValueMapFromData(const char* bytes, int size) {
    return std::as_const(*this).getValueMapFromData(bytes, size);
  }
  virtual ValueVector getValueVectorFromFile(const std::string& name) {
    return std::as_const(*this).getValueVectorFromFile(name);
  }

  // Changing. Paths are not searched for: a relative one starts at the working folder.

  using FileWrites::writeDataToFile;
  using FileWrites::writeStringToFile;
  using FileWrites::writeToFile;
  using FileWrites::writeValueMapToFile;
  using FileWrites::writeValueVectorToFile;
  /// Creates missing parents. True if the folder is there afterwards.
  virtual bool createDirectory(const std::string& path) { return std::as_const(*this).createDirectory(path); }
  /// Removes a folder and its contents, without following links.
  virtual bool removeDirectory(const std::string& path) { return std::as_const(*this).removeDirectory(path); }
  /// Also removes an empty folder.
  virtual bool removeFile(const std::string& path) { return std::as_const(*this).removeFile(path); }
  /// Replaces `to`. Works on folders.
  virtual bool renameFile(const std::string& from, const std::string& to) {
    return std::as_const(*this).renameFile(from, to);
  }
  /// `folder` is put in front of both names as it is, so it must end in `/`.
  virtual bool renameFile(const std::string& folder, const std::string& from, const std::string& to) {
    return std::as_const(*this).renameFile(folder, from, to);
  }

  // Asynchronous forms. Names are resolved at once, the work runs on the task queue's thread, and
  // the callback runs on the script thread.

  void getContentsAsync(const std::string& name, std::function<void(Status, Data)> done);
  void getStringFromFile(const std::string& name, Callback<std::string> done);
  void getDataFromFile(const std::string& name, Callback<Data> done);
  void getValueMapFromFile(const std::string& name, Callback<ValueMap> done);
  void getValueVectorFromFile(const std::string& name, Callback<ValueVector> done);
  void getFileSize(const std::string& name, Callback<long> done);
  void isFileExist(const std::string& name, Callback<bool> done) const;
  void isDirectoryExist(const std::string& name, Callback<bool> done) const;
  void listFilesAsync(const std::string& folder, Callback<Paths> done) const;
  void listFilesRecursivelyAsync(const std::string& folder, Callback<Paths> done) const;
  void writeDataToFile(Data data, const std::string& path, Callback<bool> done);
  void writeStringToFile(std::string text, const std::string& path, Callback<bool> done);
  void writeValueMapToFile(ValueMap map, const std::string& path, Callback<bool> done);
  void writeValueVectorToFile(ValueVector vector, const std::string& path, Callback<bool> done);
  void createDirectory(const std::string& path, Callback<bool> done);
  void removeDirectory(const std::string& path, Callback<bool> done);
  void removeFile(const std::string& path, Callback<bool> done);
  void renameFile(const std::string& from, const std::string& to, Callback<bool> done);
  void renameFile(const std::string& folder, const std::string& from, const std::string& to, Callback<bool> done);

 protected:
  // Hooks. No lock is held while one runs, so it may call back into this object.

  /// Called by `create` and `getInstance`. Resets the search paths and the resolution folders.
  virtual bool init();
  /// The alias of `name`, or `name`.
  virtual std::string getNewFilename(const std::string& name) const;
  using FileLookups::getFullPathForDirectoryAndFilename;
  using FileLookups::getPathForFilename;
  /// Those two call these, which are Creator 3's form of the one and cocos2d-x 3.17's of the other.
  virtual std::string getPathForFilename(const std::string& name, const std::string& searchPath) const;
  virtual std::string getFullPathForFilenameWithinDirectory(const std::string& directory,
                                                            const std::string& name) const;
  virtual bool isFileExistInternal(const std::string& fullPath) const;
  virtual bool isDirectoryExistInternal(const std::string& fullPath) const;

  // cocos2d-x 3.17 declares these `const`. The public forms call them, so an override of either hears every call.

  virtual std::string fullPathFromRelativeFile(const std::string& name, const std::string& other) const;
  virtual long getFileSize(const std::string& name) const;
  virtual Status getContents(const std::string& name, ResizableBuffer* buffer) const;
  virtual std::string getStringFromFile(const std::string& name) const;
  virtual Data getDataFromFile(const std::string& name) const;
  virtual unsigned char* getFileDataFromZip(const std::string& zipPath, const std::string& entry, ssize_t* size) const;
  virtual ValueMap getValueMapFromFile(const std::string& name) const;
  virtual ValueMap getValueMapFromData(const char* bytes, int size) const;
  virtual ValueVector getValueVectorFromFile(const std::string& name) const;
  virtual bool createDirectory(const std::string& path) const;
  virtual bool removeDirectory(const std::string& path) const;
  virtual bool removeFile(const std::string& path) const;
  virtual bool renameFile(const std::string& from, const std::string& to) const;
  virtual bool renameFile(const std::string& folder, const std::string& from, const std::string& to) const;

  /// Blocks until no asynchronous work uses this object. The destructor calls it; a subclass whose
  /// overrides may still be running calls it first in its own destructor.
  void waitForAsyncWork() const;

 private:
  friend class CCFileUtils;
  friend class DiskChange;
  friend class FileLookups;
  friend class FileUtilsAndroid;
  friend class FileWrites;
  struct State;
  enum class Lent { SearchPaths, OriginalSearchPaths, Resolutions, OlderSearchPaths };

  /// For a call that overrides of both kinds must hear.
  FileUtils& unconst() const { return const_cast<FileUtils&>(*this); }
  const Paths& lend(Lent which, Paths now) const;
  std::string lookUp(const std::string& name) const;
  std::string search(const std::string& name) const;
  std::string fullPathOrWarn(const std::string& name) const;
  std::string fullPathForDirectory(const std::string& name) const;
  std::string folderForAsync(const std::string& name) const;
  void reportMissing(const std::string& name) const;
  Value readPlist(const std::string& name, Value::Type wanted) const;

  std::shared_ptr<State> _state;
  mutable std::mutex _lentMutex;
  mutable std::map<std::pair<std::thread::id, Lent>, Paths> _lent;
};

#pragma GCC diagnostic pop

}  // namespace jsb

#include <jsb/FileUtilsAndroid.h>
