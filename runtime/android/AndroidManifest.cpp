#include "runtime/android/AndroidManifest.h"

#include <jsb/Error.h>

#include <array>

#include "runtime/android/CompiledXml.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

constexpr const char* kOrientation = "android:screenOrientation";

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

void readAnyXml(std::string_view bytes, pugi::xml_document& document) {
  const std::size_t first = bytes.find_first_not_of(concat(kByteOrderMark, " \t\r\n"));
  if (first == std::string_view::npos) throw Error("it is empty");
  if (android::isBinaryXml(bytes)) return android::readBinaryXml(bytes, document);
  // A protocol buffer begins with a line feed, and its next byte may be anything.
  const bool isSource = isUtf16(bytes) || (bytes[first] == '<' && bytes.find("</manifest>") != std::string_view::npos);
  if (!isSource && bytes.front() != '<') return android::readProtoXml(bytes, document);
  const pugi::xml_parse_result result = document.load_buffer(bytes.data(), bytes.size());
  if (!result) throw Error(concat("it is not valid XML at byte ", result.offset, ": ", result.description()));
}

}  // namespace

const char* android::attributeName(std::uint32_t id) {
  switch (id) {
    case 0x01010003:
      return "android:name";
    case 0x0101000e:
      return "android:enabled";
    case 0x0101001e:
      return kOrientation;
    case 0x01010202:
      return "android:targetActivity";
    default:
      return nullptr;
  }
}

AndroidManifest AndroidManifest::read(std::string_view bytes) {
  pugi::xml_document document;
  readAnyXml(bytes, document);
  const pugi::xml_node manifest = document.child("manifest");
  if (manifest.empty()) throw Error("it has no <manifest> element");
  const std::string stated = findGameActivity(manifest.child("application")).attribute(kOrientation).value();
  for (int index = 0; index < std::ssize(kOrientationNames); ++index) {
    if (stated == concat(index - 1)) return {kOrientationNames.at(index)};
  }
  return {stated};
}

}  // namespace jsb
