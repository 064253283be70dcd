#include "host/PhoneProfile.h"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <map>

#include "host/BuildSettings.h"
#include "runtime/android/AndroidManifest.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"
#include "runtime/files/archive/Archive.h"
#include "runtime/plist/Plist.h"

namespace jsb {
namespace {

constexpr const char* kAndroidManifest = "AndroidManifest.xml";
constexpr const char* kInfoPlist = "Info.plist";

/// Creator's other names are those of Android's stores, or of systems that are most like Android.
std::string platformNamed(const std::string& creatorsName) {
  static const std::map<std::string, std::string> kOthers{
      {"ios", "ios"}, {"mac", "macos"}, {"win32", "windows"}, {"windows", "windows"}, {"linux", "linux"}};
  return kOthers.contains(creatorsName) ? kOthers.at(creatorsName) : "android";
}

/// The manifest of the app that holds the game's root, or null.
const Archive::Entry* findManifest(const Archive& archive, const std::string& root) {
  const std::size_t app = root.find(".app/");
  const std::string name =
      app != std::string::npos ? concat(root.substr(0, app), ".app/", kInfoPlist) : kAndroidManifest;
  const std::string inBundle = concat("base/manifest/", kAndroidManifest);
  const auto found = std::ranges::find_if(
      archive.entries(), [&](const Archive::Entry& entry) { return entry.name == name || entry.name == inBundle; });
  return found != archive.entries().end() ? &*found : nullptr;
}

/// Whether a list in a property list has an item with that text in it.
bool mentions(const Value& list, const char* text) {
  return list.getType() == Value::Type::VECTOR && std::ranges::any_of(list.asValueVector(), [text](const Value& item) {
           return boost::contains(item.asString(), text);
         });
}

}  // namespace

PhoneProfile::PhoneProfile(const std::shared_ptr<const Package>& package, const std::string& key) {
  if (package->_container != nullptr) readContainer(*package->_container, package->_rootInContainer);
  if (!_shapeSource.empty()) return;

  FileUtils files;
  files.setPackage(package);
  const BuildSettings settings(files, key);
  _presumedPlatform = platformNamed(settings.platform());
  if (const std::string stated = settings.orientation(); stated == "portrait" || stated == "landscape") {
    setShape(stated == "portrait", "the build's settings");
  } else if (const std::optional<BuildSettings::Size> size = settings.designResolution()) {
    setShape(size->height > size->width, "the design resolution");
  }
}

void PhoneProfile::readContainer(const Archive& archive, const std::string& root) {
  if (root.starts_with("Payload/")) _platform = "ios";
  const Archive::Entry* entry = findManifest(archive, root);
  if (entry == nullptr) return;
  if (archive.size(*entry) > AndroidManifest::kMostBytes) {
    throw Error(
        concat(archive.name(), ": ", entry->name, " is over the limit of ", describeSize(AndroidManifest::kMostBytes)));
  }
  std::string bytes;
  ResizableBufferAdapter<std::string> buffer(&bytes);
  archive.read(*entry, buffer);
  const auto failure =
      failureOf([&] { entry->name.ends_with(kInfoPlist) ? readInfoPlist(bytes) : readAndroidManifest(bytes); });
  if (failure) _warning = concat(entry->name, " does not tell the shape of the screen: ", *failure);
}

void PhoneProfile::readAndroidManifest(const std::string& bytes) {
  _platform = "android";
  const std::string orientation = AndroidManifest::read(bytes).orientation;
  if (orientation.starts_with('@')) throw Error("its screenOrientation is a resource, which may differ between phones");
  const bool isPortrait = boost::iends_with(orientation, "portrait");
  if (isPortrait || boost::iends_with(orientation, "landscape")) setShape(isPortrait, kAndroidManifest);
}

void PhoneProfile::readInfoPlist(const std::string& bytes) {
  _platform = "ios";
  Value root = plist::read(bytes);
  if (root.getType() != Value::Type::MAP) throw Error("it holds no dictionary");
  ValueMap& info = root.asValueMap();
  const bool isForIpad = mentions(info["UIDeviceFamily"], "2") && !mentions(info["UIDeviceFamily"], "1");
  if (isForIpad) _platform = "ipad";
  const std::string shared = "UISupportedInterfaceOrientations";
  const std::string own = shared + (isForIpad ? "~ipad" : "~iphone");
  const Value& allowed = info[info.contains(own) ? own : shared];
  if (mentions(allowed, "Portrait") != mentions(allowed, "Landscape"))
    setShape(mentions(allowed, "Portrait"), kInfoPlist);
}

void PhoneProfile::setShape(bool isPortrait, const char* source) {
  _isPortrait = isPortrait;
  _shapeSource = source;
}

DeviceProfile PhoneProfile::complete(DeviceProfile chosen) const {
  if (!chosen.hasChosenPlatform) {
    chosen.setPlatform(_platform.value_or(_presumedPlatform));
    chosen.isPlatformPresumed = !_platform;
  }
  if (!chosen.hasChosenScreen) chosen.setScreen(_isPortrait ? "720x1280" : "1280x720");
  return chosen;
}

std::string PhoneProfile::describe(const DeviceProfile& chosen) const {
  const DeviceProfile device = complete(chosen);
  std::string phone = concat(device.platform.name, ", ", device.width, 'x', device.height);
  if (chosen.hasChosenScreen || _shapeSource.empty()) return phone;
  return concat(phone, " (", _isPortrait ? "portrait" : "landscape", " by ", _shapeSource, ')');
}

}  // namespace jsb
