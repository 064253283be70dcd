#pragma once

#include <jsb/Package.h>

#include <optional>

#include "bindings/DeviceProfile.h"

namespace jsb {

class AndroidApp;
class Archive;
struct AndroidManifest;

/// The phone that a package asks for. Its container speaks first: an APK's or AAB's manifest, or an IPA's Info.plist.
/// What that leaves open comes from the build's settings, and the shape of the screen lastly from its design
/// resolution.
class PhoneProfile {
 public:
  /// Android, with a wide screen.
  PhoneProfile() = default;
  /// `key` decrypts the settings. A manifest that cannot be used gets a warning. Throws jsb::Error if the archive is
  /// damaged.
  PhoneProfile(const std::shared_ptr<const Package>& package, const std::string& key);

  /// The user's choices, with this phone's in the place of those that were not made.
  DeviceProfile complete(DeviceProfile chosen) const;
  /// "android, 720x1280 (portrait by AndroidManifest.xml)", for the phone that `complete` gives.
  std::string describe(const DeviceProfile& chosen) const;

  /// What was odd in the manifest, or "".
  const std::string& warning() const { return _warning; }
  /// Null unless the package is one that Android installs.
  const std::shared_ptr<AndroidApp>& androidApp() const { return _androidApp; }

 private:
  void readContainers(const std::shared_ptr<const Package>& package);
  /// That of an Android app, if it has one that can be read.
  std::optional<AndroidManifest> readContainer(const Archive& archive, const std::string& root);
  void takeShapeFrom(const AndroidManifest& manifest);
  void readInfoPlist(const std::string& bytes);
  void setShape(bool isPortrait, const char* source);

  /// The container's, and that of the settings.
  std::optional<std::string> _platform;
  std::string _presumedPlatform = "android";
  bool _isPortrait = false;
  /// What gave the shape; empty if nothing did.
  std::string _shapeSource;
  std::string _warning;
  std::shared_ptr<AndroidApp> _androidApp;
};

}  // namespace jsb
