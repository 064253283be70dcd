#pragma once

#include <jsb/ResizableBuffer.h>
#include <sys/types.h>

#include <concepts>
#include <memory>
#include <string>

namespace jsb {

/// Reads entries of one zip archive by name, with no search paths and no access policy.
///
/// `fileExists` and `getFileData` may run on several threads at once; the other calls may not.
class ZipFile {
 public:
  /// Only entries whose names start with `filter` are visible; the prefix stays in their names.
  /// An archive that cannot be opened is logged and acts as an empty one.
  explicit ZipFile(const std::string& path, const std::string& filter = "");
  /// Reads an archive in memory, which must outlive the result. Null if it is not a zip.
  /// The caller deletes the result.
  static ZipFile* createWithBuffer(const void* buffer, size_t size);
  ZipFile(const ZipFile&) = delete;
  ZipFile& operator=(const ZipFile&) = delete;
  ~ZipFile();

  /// False if the archive could not be opened.
  bool setFilter(const std::string& filter);
  bool fileExists(const std::string& name) const;
  /// Memory that the caller must `free`, or null and a size of 0.
  unsigned char* getFileData(const std::string& name, ssize_t* size) const;
  /// With cocos2d-x 2's type of size, the caller must `delete[]` it.
  unsigned char* getFileData(const std::string& name, std::same_as<unsigned long> auto* size) const {
    ssize_t count = 0;
    return detail::moveToArray(getFileData(name, &count), count, size);
  }
  bool getFileData(const std::string& name, ResizableBuffer* buffer) const;

  /// Walks the visible entries in the archive's order. Folders end in `/`; "" marks the end.
  std::string getFirstFilename();
  std::string getNextFilename();

 private:
  struct State;
  explicit ZipFile(std::unique_ptr<State> state);

  std::unique_ptr<State> _state;
};

}  // namespace jsb
