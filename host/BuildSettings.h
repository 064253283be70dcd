#pragma once

#include <jsb/FileUtils.h>

#include <nlohmann/json.hpp>

namespace jsb {

/// What a Creator build states of itself in `src/settings`, read without running any script. Settings that cannot be
/// read are left for the boot to report, and state nothing here.
class BuildSettings {
 public:
  struct Size {
    double width;
    double height;
  };

  /// `key` decrypts the settings of Creator 2.
  BuildSettings(FileUtils& files, const std::string& key);

  bool isReadable() const { return _settings.is_object(); }
  /// Creator 2 and 3.0 state none.
  std::string engineVersion() const { return textAt({"/CocosEngine"}); }
  bool isDebug() const;
  std::string physicsEngine() const { return textAt({"/physics/physicsEngine"}); }
  /// In Creator's words, such as "ios" or "win32".
  std::string platform() const { return textAt({"/engine/platform", "/platform"}); }
  std::string orientation() const { return textAt({"/screen/orientation", "/orientation"}); }
  /// Creator 2 keeps it in the launch scene's Canvas, and leaves out the one that a new Canvas has.
  std::optional<Size> designResolution() const;

 private:
  std::string textAt(std::initializer_list<const char*> places) const;

  FileUtils& _files;
  nlohmann::json _settings;
};

}  // namespace jsb
