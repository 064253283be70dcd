#pragma once

#include "app/explore/Launch.h"
#include "app/play/Recording.h"

namespace jsb::play {

/// Where a recording is kept: a script, and a test's pictures beside it. If somebody else changes or takes the file,
/// the recording moves to an unused name.
class RecordingFile {
 public:
  /// The name says which form it has. A file that is there is replaced only if it `isChosen`; then this throws a
  /// jsb::Error unless jsb wrote it.
  RecordingFile(const explore::PlayOptions& options, const DeviceProfile& phone, std::string path, bool isChosen);

  const std::string& path() const { return _path; }
  /// The name of a start module beside it.
  std::string pathOfStartModule() const { return _stem + kStartEnding; }
  bool isWritten() const { return _written.has_value(); }

  /// Without the opening comments.
  std::string codeOf(const Recording& recording) const;
  /// Throws jsb::Error.
  void save(const Recording& recording);

 private:
  static constexpr const char* kStartEnding = ".start.ts";

  bool isOurs() const;
  void moveToUnusedName();
  void savePictures(const Recording& recording);

  const explore::PlayOptions& _options;
  const DeviceProfile _phone;
  std::string _path;
  /// The path's two parts, such as "tests/shop" and ".test.ts".
  std::string _stem;
  std::string _ending;
  Recording::Form _form;
  bool _mayReplace;
  std::optional<std::string> _written;
  std::map<std::string, std::shared_ptr<const std::string>> _writtenPictures;
};

}  // namespace jsb::play
