#include "runtime/android/AndroidManifest.h"

#include <algorithm>
#include <array>

#include "runtime/android/CompiledXml.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

/// That of Android 13, which the phone says that it has.
constexpr int kPhoneSdk = 33;

/// By the numbers that they are compiled to, from -1.
constexpr std::array kOrientationNames{"unspecified",    "landscape",        "portrait",        "user",
                                       "behind",         "sensor",           "nosensor",        "sensorLandscape",
                                       "sensorPortrait", "reverseLandscape", "reversePortrait", "fullSensor",
                                       "userLandscape",  "userPortrait",     "fullUser",        "locked"};

/// Where the game is shown, the surest first. An SDK's splash screen may be what the launcher starts, so the activity
/// of Cocos' templates comes before it.
pugi::xml_node findGameActivity(pugi::xml_node application) {
  for (const pugi::xml_node activity : application.children("activity")) {
    if (std::string_view(activity.attribute("android:name").value()).ends_with(".AppActivity")) return activity;
  }
  const pugi::xml_node launched = application
                                      .select_node(
                                          "*[not(@android:enabled = '0' or @android:enabled = 'false')]"
                                          "[intent-filter[action/@android:name = 'android.intent.action.MAIN']"
                                          "[category[contains(@android:name, 'LAUNCHER')]]]")
                                      .node();
  const pugi::xml_attribute target = launched.attribute("android:targetActivity");
  return target.empty() ? launched : application.find_child_by_attribute("activity", "android:name", target.value());
}

std::string orientationOf(pugi::xml_node activity) {
  std::string stated = activity.attribute("android:screenOrientation").value();
  for (int index = 0; index < std::ssize(kOrientationNames); ++index) {
    if (stated == concat(index - 1)) return kOrientationNames.at(index);
  }
  return stated;
}

/// A short name is within the manifest's package.
std::string classNameOf(pugi::xml_node element, std::string_view package) {
  std::string name = element.attribute("android:name").value();
  if (name.starts_with('.')) return concat(package, name);
  return name.empty() || name.find('.') != std::string::npos ? name : concat(package, '.', name);
}

bool asksForNetwork(pugi::xml_node manifest) {
  return std::ranges::any_of(manifest, [](pugi::xml_node element) {
    return std::string_view(element.name()).starts_with("uses-permission") &&
           std::string_view(element.attribute("android:name").value()) == "android.permission.INTERNET" &&
           element.attribute("android:maxSdkVersion").as_int(kPhoneSdk) >= kPhoneSdk;
  });
}

}  // namespace

AndroidManifest AndroidManifest::read(std::string_view bytes) {
  pugi::xml_document document;
  const pugi::xml_node manifest = android::readXml(bytes, "manifest", document);
  const pugi::xml_node application = manifest.child("application");
  const pugi::xml_node activity = findGameActivity(application);
  const pugi::xml_node sdk = manifest.child("uses-sdk");
  const std::string_view package = manifest.attribute("package").value();
  const auto libraryIn = [](pugi::xml_node owner) {
    return owner.find_child_by_attribute("meta-data", "android:name", "android.app.lib_name")
        .attribute("android:value");
  };
  return {
      .orientation = orientationOf(activity),
      .activity = classNameOf(activity, package),
      .application = classNameOf(application, package),
      .isSplit = *manifest.attribute("split").value() != '\0',
      .targetSdk = sdk.attribute("android:targetSdkVersion").as_int(sdk.attribute("android:minSdkVersion").as_int(1)),
      .mayUseNetwork = asksForNetwork(manifest),
      .engineLibrary = libraryIn(application).as_string(libraryIn(activity).value()),
      .extractNativeLibs = application.attribute("android:extractNativeLibs").value(),
      .usesCleartextTraffic = application.attribute("android:usesCleartextTraffic").value(),
      .networkSecurityConfig = application.attribute("android:networkSecurityConfig").value()};
}

}  // namespace jsb
