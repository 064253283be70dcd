#pragma once

#include <jsb/Value.h>

#include <optional>
#include <string>
#include <string_view>

// The text forms of a property list's scalars, the same in every locale. Parsers allow space around the text.
namespace jsb::plist {

bool isBlank(const char* text);

/// Parses the number at the start of `text`, or gives 0.
double leadingReal(const char* text);
std::optional<double> parseReal(const char* text);
/// An INTEGER, or a DOUBLE if it does not fit in 64 bits. A fraction is dropped, as Cocos does.
std::optional<Value> parseInteger(const char* text);
std::optional<ValueDate> parseDate(const char* text);
std::optional<ValueBytes> parseBase64(std::string_view text);

/// The shortest text that reads back exactly.
std::string formatReal(double real);
/// Whole seconds. Throws a jsb::Error outside the years 0 to 9999.
std::string formatDate(ValueDate date);

}  // namespace jsb::plist
