#pragma once

// The classes that cocos2d-x code derives its own FileUtils from.

#include <jsb/FileUtils.h>

#include <set>

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverloaded-virtual"

namespace jsb {

/// On a phone every instance sees the one APK. So this one starts with the package, the access policy and the writable
/// path that FileUtils::getInstance() has.
class FileUtilsAndroid : public FileUtils {
 public:
  FileUtilsAndroid();
  bool init() override { return FileUtils::init(); }
};

/// cocos2d-x 2's signatures and answers, over the same lookup. The package is `assets/`, with no `@`.
///
/// A subclass that is given to setDelegate() serves scripts too: they keep Creator's answers, and pass through its
/// overrides.
class CCFileUtils : public FileUtilsAndroid {
 public:
  /// FileUtils::getInstance(), or a view of it if it is no CCFileUtils.
  static CCFileUtils* sharedFileUtils();
  static void purgeFileUtils() { destroyInstance(); }

  /// Memory that the caller must `delete[]`, or null and a size of 0. `mode` is ignored.
  virtual unsigned char* getFileData(const char* name, const char* mode, unsigned long* size);
  unsigned char* getFileData(const std::same_as<std::string> auto& name, const char* mode, unsigned long* size) {
    return getFileData(name.c_str(), mode, size);
  }
  /// The name itself if there is no such file.
  virtual std::string fullPathForFilename(const char* name);
  std::string fullPathForFilename(const std::same_as<std::string> auto& name) {
    return fullPathForFilename(name.c_str());
  }
  /// The text lives as long as this object.
  virtual const char* fullPathFromRelativeFile(const char* name, const char* other);
  /// A relative path starts at the package's root. It is not searched for.
  virtual bool isFileExist(const std::string& path);
  virtual bool isAbsolutePath(const std::string& path);
  virtual std::string getWritablePath();

  void setSearchPaths(const Paths& paths) override;
  virtual void addSearchPath(const char* path) { addSearchPath(path, false); }
  void addSearchPath(const std::string& path, bool front = false);
  virtual void removeSearchPath(const char* path);
  virtual const Paths& getSearchPaths();
  virtual const Paths& getSearchResolutionsOrder() { return FileUtils::getSearchResolutionsOrder(); }

  using FileUtils::getContents;
  Status getContents(const std::string& name, ResizableBuffer* buffer) override;

 protected:
  virtual std::string getNewFilename(const char* name) { return FileUtils::getNewFilename(name); }

 private:
  std::string fullPathForFilename(const std::string& name) const override;
  std::string getNewFilename(const std::string& name) const override { return self().getNewFilename(name.c_str()); }
  bool isFileExistInternal(const std::string& fullPath) const override;
  std::string getWritablePath() const override { return self().getWritablePath(); }
  CCFileUtils& self() const { return const_cast<CCFileUtils&>(*this); }

  class View;
  /// Whether its answers are those of FileUtils::getInstance(), with the overrides of that.
  bool _isView = false;
  std::set<std::string> _relativePaths;
};

class CCFileUtilsAndroid : public CCFileUtils {};

}  // namespace jsb

#pragma GCC diagnostic pop
