#pragma once

#include <cstdint>
#include <pugixml.hpp>
#include <string_view>

// The two forms into which Android's tools compile XML. Each reader adds the elements to `document`, and throws a
// jsb::Error for a damaged file. A number becomes its digits, and a reference to a resource begins with `@`.
namespace jsb::android {

constexpr int kDeepestElement = 64;

/// Reads either form, or the source, and gives the top element, which must have that name.
pugi::xml_node readXml(std::string_view bytes, const char* root, pugi::xml_document& document);

/// An APK's: chunks over a pool of strings.
bool isBinaryXml(std::string_view bytes);
void readBinaryXml(std::string_view bytes, pugi::xml_node document);

/// An AAB's: a protocol buffer.
void readProtoXml(std::string_view bytes, pugi::xml_node document);

/// Android knows its own attributes by their ids, and obfuscators change or drop the names. This gives
/// "android:NAME" for those that jsb reads, and "" for any other.
const char* attributeName(std::uint32_t id);

}  // namespace jsb::android
