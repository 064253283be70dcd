#include "host/PhoneProfile.h"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <map>

#include "host/AndroidApp.h"
#include "host/BuildSettings.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"
#include "runtime/files/lookup/Layers.h"
#include "runtime/plist/Plist.h"

namespace jsb {
namespace {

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
  if (app != std::string::npos) return archive.find(concat(root.substr(0, app), ".app/", kInfoPlist));
  const Archive::Entry* entry = archive.find(AndroidManifest::kName);
  return entry != nullptr ? entry : archive.find(AndroidManifest::kNameInBundle);
}

/// Whether a list in a property list has an item with that text in it.
bool mentions(const Value& list, const char* text) {
  return list.getType() == Value::Type::VECTOR && std::ranges::any_of(list.asValueVector(), [text](const Value& item) {
           return boost::contains(item.asString(), text);
         });
}

}  // namespace

PhoneProfile::PhoneProfile(const std::shared_ptr<const Package>& package, const std::string& key) {
  readContainers(package);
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

/// Among split APKs only the base's manifest counts.
void PhoneProfile::readContainers(const std::shared_ptr<const Package>& package) {
  std::vector<const Archive*> archives = package->_layers->containers;
  std::optional<AndroidManifest> manifest;
  for (auto archive = archives.begin(); archive != archives.end() && !manifest; ++archive) {
    manifest = readContainer(**archive, package->_rootInContainer);
    if (manifest && manifest->isSplit) manifest.reset();
    if (manifest) std::iter_swap(archives.begin(), archive);
  }
  if (manifest) takeShapeFrom(*manifest);
  if (_platform == "android" || (!archives.empty() && boost::iends_with(archives.front()->name(), ".apk")))
    _androidApp = std::make_shared<AndroidApp>(package, std::move(archives), std::move(manifest));
}

std::optional<AndroidManifest> PhoneProfile::readContainer(const Archive& archive, const std::string& root) {
  if (root.starts_with("Payload/")) _platform = "ios";
  const Archive::Entry* entry = findManifest(archive, root);
  if (entry == nullptr) return std::nullopt;
  if (archive.size(*entry) > AndroidManifest::kMostBytes) {
    throw Error(
        concat(archive.name(), ": ", entry->name, " is over the limit of ", describeSize(AndroidManifest::kMostBytes)));
  }
  const std::string bytes = archive.read(*entry);
  std::optional<AndroidManifest> manifest;
  const auto failure = failureOf([&] {
    if (entry->name.ends_with(kInfoPlist)) return readInfoPlist(bytes);
    _platform = "android";
    manifest = AndroidManifest::read(bytes);
    if (manifest->orientation.starts_with('@'))
      throw Error("its screenOrientation is a resource, which may differ between phones");
  });
  if (failure) _warning = concat(entry->name, " does not tell the shape of the screen: ", *failure);
  return manifest;
}

void PhoneProfile::takeShapeFrom(const AndroidManifest& manifest) {
  const bool isPortrait = boost::iends_with(manifest.orientation, "portrait");
  if (isPortrait || boost::iends_with(manifest.orientation, "landscape")) setShape(isPortrait, AndroidManifest::kName);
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
  const std::string own = _platform.value_or(_presumedPlatform);
  chosen.isBuiltForApple = own == "ios" || own == "ipad" || own == "macos";
  if (!chosen.hasChosenPlatform) {
    chosen.setPlatform(own);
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
