#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace jsb {

struct Platform {
  /// As the command line spells it.
  std::string_view name;
  /// What `__getPlatform`, `__getOS` and `__getOSVersion` give.
  int code;
  std::string_view os;
  std::string_view osVersion;
};

inline constexpr Platform kPlatforms[] = {
    {"android", 3, "Android", "13"}, {"ios", 4, "iOS", "16.0"},    {"ipad", 5, "iOS", "16.0"},
    {"windows", 0, "Windows", "10"}, {"macos", 2, "OS X", "13.0"}, {"linux", 1, "Linux", "6"},
};

/// The phone that a run pretends to be.
struct DeviceProfile {
  static constexpr int kMaxScreenSide = 16384;

  Platform platform = kPlatforms[0];
  int width = 1280;
  int height = 720;
  std::string language = "en-US";
  /// The pixels that a notch or a bar hides at the top, right, bottom and left.
  std::array<int, 4> safeArea = {};
  /// Globals, or paths such as `jsb.ads`, that accept every call.
  std::vector<std::string> stubs;
  std::uint64_t seed = 0;
  /// Until these are chosen, the package decides.
  bool hasChosenPlatform = false;
  bool hasChosenScreen = false;
  /// Only the build's settings name the platform, and no app or user does.
  bool isPlatformPresumed = false;
  /// The package was made for one of Apple's systems, whichever platform is chosen.
  bool isBuiltForApple = false;

  // Each takes an option's text, and throws a jsb::Error that says what it wants.
  void setPlatform(const std::string& name);
  void setScreen(const std::string& size);
  void setLanguage(const std::string& tag);
  void addStub(const std::string& name);
  void setSafeArea(const std::string& insets);
  /// Takes any of `screen`, `language`, `platform`, `safeArea` and `seed` from the text of a JSON object.
  void change(const std::string& json);
  /// The changes that make any device this one, but for its stubs.
  std::string asChanges() const;
};

}  // namespace jsb
