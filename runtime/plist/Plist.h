#pragma once

#include <jsb/Value.h>

#include <string>
#include <string_view>

// Property lists. Each call throws a jsb::Error that gives the cause; the caller knows the file's name.
namespace jsb::plist {

/// How many dictionaries and arrays may lie within one another.
constexpr int kMaxNesting = 256;

/// Throws if `depth` containers within one another are too many.
void checkNesting(int depth);

/// Reads the XML or the binary form.
Value read(std::string_view bytes);
Value readXml(std::string_view bytes);
Value readBinary(std::string_view bytes);

/// Null values are left out, with their keys.
std::string writeXml(const ValueMap& map);
std::string writeXml(const ValueVector& vector);

}  // namespace jsb::plist
