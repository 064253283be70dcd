#pragma once

// The lookups of FileUtils that cocos2d-x declared without `const` until 3.6. They stand in its bases, as the calls in
// FileWrites.h do, so that an override with either signature hears every call.

#include <jsb/FileWrites.h>

#include <string>

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverloaded-virtual"

namespace jsb {

/// Creator's signatures, which are the ones to call.
class FileLookups : public OlderFileWrites {
 public:
  /// "" if there is no such file. A full path is normalised and returned even if it is missing.
  virtual std::string fullPathForFilename(const std::string& name) const;
  virtual bool isDirectoryExist(const std::string& name) const;

 protected:
  /// The candidate for one search path and one resolution folder if it exists, else "".
  virtual std::string getPathForFilename(const std::string& name, const std::string& resolution,
                                         const std::string& searchPath) const;
  /// `directory` and `name` joined and normalised if that file exists, else "".
  virtual std::string getFullPathForDirectoryAndFilename(const std::string& directory, const std::string& name) const;

 private:
  friend class OlderFileLookups;
  FileLookups() = default;
};

/// Sends each virtual call through the signature that is not `const`.
class OlderFileLookups : public FileLookups {
  friend class FileUtils;
  OlderFileLookups() = default;

  std::string fullPathForFilename(const std::string& name) const override;
  bool isDirectoryExist(const std::string& name) const override;
  std::string getPathForFilename(const std::string& name, const std::string& resolution,
                                 const std::string& searchPath) const override;
  std::string getFullPathForDirectoryAndFilename(const std::string& directory, const std::string& name) const override;

  virtual std::string fullPathForFilename(const std::string& name);
  virtual bool isDirectoryExist(const std::string& name);
  virtual std::string getPathForFilename(const std::string& name, const std::string& resolution,
                                         const std::string& searchPath);
  virtual std::string getFullPathForDirectoryAndFilename(const std::string& directory, const std::string& name);
};

}  // namespace jsb

#pragma GCC diagnostic pop
