#include "runtime/android/CompiledXml.h"

#include <jsb/Error.h>

#include <map>

#include "runtime/base/Text.h"

namespace jsb::android {

pugi::xml_node readXml(std::string_view bytes, const char* root, pugi::xml_document& document) {
  const std::size_t first = bytes.find_first_not_of(concat(kByteOrderMark, " \t\r\n"));
  if (first == std::string_view::npos) throw Error("it is empty");
  // A protocol buffer begins with a line feed, and its next byte may be anything.
  const bool isSource = isUtf16(bytes) || bytes.front() == '<' ||
                        (bytes[first] == '<' && bytes.find(concat("</", root, '>')) != std::string_view::npos);
  if (isBinaryXml(bytes)) {
    readBinaryXml(bytes, document);
  } else if (!isSource) {
    readProtoXml(bytes, document);
  } else if (const pugi::xml_parse_result result = document.load_buffer(bytes.data(), bytes.size()); !result) {
    throw Error(concat("it is not valid XML at byte ", result.offset, ": ", result.description()));
  }
  if (document.child(root).empty()) throw Error(concat("it has no <", root, "> element"));
  return document.child(root);
}

const char* attributeName(std::uint32_t id) {
  static const std::map<std::uint32_t, const char*> kNames{{0x01010003, "android:name"},
                                                           {0x0101000e, "android:enabled"},
                                                           {0x0101001e, "android:screenOrientation"},
                                                           {0x01010024, "android:value"},
                                                           {0x01010202, "android:targetActivity"},
                                                           {0x0101020c, "android:minSdkVersion"},
                                                           {0x01010270, "android:targetSdkVersion"},
                                                           {0x01010271, "android:maxSdkVersion"},
                                                           {0x010104ea, "android:extractNativeLibs"},
                                                           {0x010104ec, "android:usesCleartextTraffic"},
                                                           {0x01010527, "android:networkSecurityConfig"}};
  const auto found = kNames.find(id);
  return found == kNames.end() ? "" : found->second;
}

}  // namespace jsb::android
