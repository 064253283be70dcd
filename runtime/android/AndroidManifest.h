#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace jsb {

/// What jsb takes from an app's AndroidManifest.xml.
struct AndroidManifest {
  static constexpr std::size_t kMostBytes = std::size_t{16} << 20;
  static constexpr const char* kName = "AndroidManifest.xml";
  static constexpr const char* kNameInBundle = "base/manifest/AndroidManifest.xml";

  /// Reads the compiled form in an APK, the one in an AAB, or the source. Throws a jsb::Error that gives the cause.
  static AndroidManifest read(std::string_view bytes);

  /// The `screenOrientation` of the activity that shows the game, as the source spells it: "sensorPortrait". It is ""
  /// if there is none, and begins with `@` if it refers to a resource.
  std::string orientation;
  /// The full names of that activity's class and of the Application's; each may be "".
  std::string activity;
  std::string application;
  /// Whether the APK adds to another, which is the base.
  bool isSplit = false;
  int targetSdk = 1;
  bool mayUseNetwork = false;

  // Each is "" if it is not stated, and may refer to a resource.

  /// The name that Cocos' activity gives to System.loadLibrary.
  std::string engineLibrary;
  std::string extractNativeLibs;
  std::string usesCleartextTraffic;
  std::string networkSecurityConfig;
};

}  // namespace jsb
