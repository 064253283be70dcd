#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace jsb {

/// What jsb takes from an app's AndroidManifest.xml.
struct AndroidManifest {
  static constexpr std::size_t kMostBytes = std::size_t{16} << 20;

  /// Reads the compiled form in an APK, the one in an AAB, or the source. Throws a jsb::Error that gives the cause.
  static AndroidManifest read(std::string_view bytes);

  /// The `screenOrientation` of the activity that shows the game, as the source spells it: "sensorPortrait". It is ""
  /// if there is none, and begins with `@` if it refers to a resource.
  std::string orientation;
};

}  // namespace jsb
