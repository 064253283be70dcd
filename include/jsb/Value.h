#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace jsb {

class Value;
using ValueVector = std::vector<Value>;
/// Sorted by key, so that what is written or handed to a script is the same in every run.
using ValueMap = std::map<std::string, Value, std::less<>>;
/// A property list cannot hold one. It is for Cocos' conversions.
using ValueMapIntKey = std::map<int, Value>;
using ValueBytes = std::vector<uint8_t>;
using ValueDate = std::chrono::sys_time<std::chrono::milliseconds>;

/// One node of a property list.
///
/// The scalar getters convert between booleans, numbers and strings, and give 0, `false` or "" for
/// any other type. The getters that return a reference throw `std::bad_variant_access` on another
/// type, so ask `getType()` first.
class Value {
 public:
  /// No value is a BYTE, an UNSIGNED or a FLOAT: narrower numbers are held as INTEGER or DOUBLE. They are here so that
  /// Cocos code which names them compiles.
  enum class Type {
    NONE,
    BOOLEAN,
    INTEGER,
    DOUBLE,
    STRING,
    DATA,
    DATE,
    VECTOR,
    MAP,
    BYTE,
    UNSIGNED,
    FLOAT,
    INT_KEY_MAP
  };

  static const Value Null;

  Value() = default;
  Value(bool value) : _content(value) {}
  Value(std::integral auto value) : _content(static_cast<int64_t>(value)) {}
  Value(double value) : _content(value) {}
  Value(const char* value) : _content(std::string(value != nullptr ? value : "")) {}
  Value(std::string value) : _content(std::move(value)) {}
  Value(ValueBytes value) : _content(std::move(value)) {}
  Value(ValueDate value) : _content(value) {}
  Value(ValueVector value) : _content(std::move(value)) {}
  Value(ValueMap value) : _content(std::move(value)) {}
  Value(std::same_as<ValueMapIntKey> auto value) : _content(std::move(value)) {}

  Type getType() const {
    return std::holds_alternative<ValueMapIntKey>(_content) ? Type::INT_KEY_MAP : static_cast<Type>(_content.index());
  }
  bool isNull() const { return getType() == Type::NONE; }

  /// A string is true unless it is "0" or "false".
  bool asBool() const;
  /// Whole-number getters drop a fraction and stop at the ends of their type's range.
  unsigned char asByte() const;
  int asInt() const;
  unsigned int asUnsignedInt() const;
  int64_t asInt64() const;
  float asFloat() const { return static_cast<float>(asDouble()); }
  double asDouble() const;
  std::string asString() const;

  const ValueBytes& asBytes() const { return std::get<ValueBytes>(_content); }
  const ValueDate& asDate() const { return std::get<ValueDate>(_content); }
  ValueVector& asValueVector() { return std::get<ValueVector>(_content); }
  const ValueVector& asValueVector() const { return std::get<ValueVector>(_content); }
  ValueMap& asValueMap() { return std::get<ValueMap>(_content); }
  const ValueMap& asValueMap() const { return std::get<ValueMap>(_content); }
  ValueMapIntKey& asIntKeyMap() { return std::get<ValueMapIntKey>(_content); }
  const ValueMapIntKey& asIntKeyMap() const { return std::get<ValueMapIntKey>(_content); }

  /// The whole value as one line, for logs.
  std::string getDescription() const;

  /// Same type and same content.
  bool operator==(const Value& other) const;

 private:
  // In the order of Type, but for the last.
  std::variant<std::monostate, bool, int64_t, double, std::string, ValueBytes, ValueDate, ValueVector, ValueMap,
               ValueMapIntKey>
      _content;
};

extern const ValueVector ValueVectorNull;
extern const ValueMap ValueMapNull;

}  // namespace jsb
