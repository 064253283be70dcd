#pragma once

// The writing calls of FileUtils. They stand in its bases so that a subclass may override them with Creator's
// signatures, with cocos2d-x 3.9's, which would be ambiguous beside those, or with 3.17's.

#include <jsb/Data.h>
#include <jsb/Value.h>

// An override of one signature hides the other, which is meant.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverloaded-virtual"

namespace jsb {

class FileUtils;

/// Creator's signatures, which are the ones to call. Paths are not searched for.
class FileWrites {
 public:
  virtual ~FileWrites() = default;

  /// Replaces the file in one step, so a failed or killed write leaves the old content. Creates no folders. Every
  /// write goes through this call.
  virtual bool writeDataToFile(const Data& data, const std::string& path);
  virtual bool writeStringToFile(const std::string& text, const std::string& path);
  /// Writes an XML property list. Null values are left out.
  virtual bool writeValueMapToFile(const ValueMap& map, const std::string& path);
  virtual bool writeToFile(const ValueMap& map, const std::string& path);
  virtual bool writeValueVectorToFile(const ValueVector& vector, const std::string& path);

 protected:
  // cocos2d-x 3.17's signatures, for its overrides.
  virtual bool writeDataToFile(const Data& data, const std::string& path) const {
    return plain().FileWrites::writeDataToFile(data, path);
  }
  virtual bool writeStringToFile(const std::string& text, const std::string& path) const {
    return plain().FileWrites::writeStringToFile(text, path);
  }
  virtual bool writeValueMapToFile(const ValueMap& map, const std::string& path) const {
    return plain().FileWrites::writeValueMapToFile(map, path);
  }
  virtual bool writeToFile(const ValueMap& map, const std::string& path) const {
    return plain().FileWrites::writeToFile(map, path);
  }
  virtual bool writeValueVectorToFile(const ValueVector& vector, const std::string& path) const {
    return plain().FileWrites::writeValueVectorToFile(vector, path);
  }

 private:
  friend class OlderFileWrites;
  FileWrites() = default;
  FileWrites& plain() const { return const_cast<FileWrites&>(*this); }
};

/// Sends each virtual call through cocos2d-x 3.9's signature and then 3.17's. A call that names FileUtils, as an
/// override makes to pass the work on, goes straight to FileWrites.
class OlderFileWrites : public FileWrites {
  friend class FileLookups;
  OlderFileWrites() = default;
  const FileWrites& asConst() const { return *this; }

  bool writeDataToFile(const Data& data, const std::string& path) override;
  bool writeStringToFile(const std::string& text, const std::string& path) override;
  bool writeValueMapToFile(const ValueMap& map, const std::string& path) override;
  bool writeToFile(const ValueMap& map, const std::string& path) override;
  bool writeValueVectorToFile(const ValueVector& vector, const std::string& path) override;

  virtual bool writeDataToFile(Data data, const std::string& path);
  virtual bool writeStringToFile(std::string text, const std::string& path);
  virtual bool writeValueMapToFile(ValueMap& map, const std::string& path);
  virtual bool writeToFile(ValueMap& map, const std::string& path);
  virtual bool writeValueVectorToFile(ValueVector vector, const std::string& path);
};

}  // namespace jsb

#pragma GCC diagnostic pop
