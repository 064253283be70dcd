#include <jsb/Value.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "runtime/base/Text.h"
#include "runtime/plist/Scalars.h"

namespace jsb {
namespace {

template <class Integer>
Integer clampTo(int64_t value) {
  using Limits = std::numeric_limits<Integer>;
  return static_cast<Integer>(std::clamp<int64_t>(value, Limits::min(), Limits::max()));
}

template <class Map>
std::string describeMap(const Map& map) {
  std::string text;
  for (const auto& [key, member] : map) text += concat(text.empty() ? "" : ", ", key, ": ", member.getDescription());
  return concat('{', text, '}');
}

}  // namespace

const Value Value::Null;
const ValueVector ValueVectorNull;
const ValueMap ValueMapNull;

bool Value::asBool() const {
  if (const auto* text = std::get_if<std::string>(&_content)) return *text != "0" && *text != "false";
  return asDouble() != 0;
}

unsigned char Value::asByte() const { return clampTo<unsigned char>(asInt64()); }

int Value::asInt() const { return clampTo<int>(asInt64()); }

unsigned int Value::asUnsignedInt() const { return clampTo<unsigned int>(asInt64()); }

int64_t Value::asInt64() const {
  if (const auto* integer = std::get_if<int64_t>(&_content)) return *integer;
  if (const auto* text = std::get_if<std::string>(&_content)) {
    if (const std::optional<Value> integer = plist::parseInteger(text->c_str())) return integer->asInt64();
  }
  const double real = asDouble();
  if (std::isnan(real)) return 0;
  return real >= 0x1p63 ? std::numeric_limits<int64_t>::max() : static_cast<int64_t>(std::max(real, -0x1p63));
}

double Value::asDouble() const {
  switch (getType()) {
    case Type::BOOLEAN:
      return std::get<bool>(_content) ? 1 : 0;
    case Type::INTEGER:
      return static_cast<double>(std::get<int64_t>(_content));
    case Type::DOUBLE:
      return std::get<double>(_content);
    case Type::STRING:
      return plist::leadingReal(std::get<std::string>(_content).c_str());
    default:
      return 0;
  }
}

std::string Value::asString() const {
  switch (getType()) {
    case Type::BOOLEAN:
      return std::get<bool>(_content) ? "true" : "false";
    case Type::INTEGER:
      return std::to_string(std::get<int64_t>(_content));
    case Type::DOUBLE:
      return plist::formatReal(std::get<double>(_content));
    case Type::STRING:
      return std::get<std::string>(_content);
    default:
      return "";
  }
}

std::string Value::getDescription() const {
  if (getType() == Type::MAP) return describeMap(asValueMap());
  if (getType() == Type::INT_KEY_MAP) return describeMap(asIntKeyMap());
  if (getType() != Type::VECTOR) return isNull() ? "null" : asString();
  std::string text;
  for (const Value& item : asValueVector()) text += concat(text.empty() ? "" : ", ", item.getDescription());
  return concat('[', text, ']');
}

bool Value::operator==(const Value& other) const { return _content == other._content; }

}  // namespace jsb
