#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace se {

class HandleObject;
class Object;

namespace detail {

std::uint64_t wrapHugeNumber(double number);

/// Truncates the number and wraps it around, as a typed array does.
inline std::uint64_t wrapToInteger(double number) {
  if (!(number > -0x1p63 && number < 0x1p63)) return wrapHugeNumber(number);
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(number));
}

}  // namespace detail

/// A script value. An object is held by reference, and kept from the collector only with `autoRootUnroot`; the values
/// that the engine hands out have it. A Value may outlive the engine's cleanup: its object then does nothing.
class Value {
 public:
  enum class Type : char { Undefined, Null, Number, Boolean, String, Object, BigInt };

  static const Value Null;
  static const Value Undefined;

  Value() {}  // NOLINT(modernize-use-equals-default): the union would make that one deleted.
  explicit Value(bool value) : _type(Type::Boolean), _number(value ? 1 : 0) {}
  /// An integer beyond 2^53, which a number would round, becomes a BigInt.
  template <class Number>
  requires std::integral<Number> || std::floating_point<Number>
  explicit Value(Number value) : _type(Type::Number), _number(static_cast<double>(value)) {
    if constexpr (std::integral<Number> && sizeof(Number) == sizeof(std::int64_t)) {
      constexpr std::int64_t kLargestExact = std::int64_t{1} << 53;
      if (std::cmp_less(value, -kLargestExact)) setInt64(static_cast<std::int64_t>(value));
      if (std::cmp_greater(value, kLargestExact)) setUint64(static_cast<std::uint64_t>(value));
    }
  }
  explicit Value(const char* text) { setString(text); }
  explicit Value(std::string text) : _type(Type::String), _text(std::move(text)) {}
  explicit Value(std::string_view text) : _type(Type::String), _text(text) {}
  explicit Value(Object* object, bool autoRootUnroot = false) { setObject(object, autoRootUnroot); }
  explicit Value(const HandleObject& object, bool autoRootUnroot = false) { setObject(object, autoRootUnroot); }

  Value(const Value& other) { copyFrom(other); }
  Value& operator=(const Value& other) { return *this = Value(other); }
  /// An object leaves Undefined behind when it is moved.
  Value(Value&& other) noexcept { moveFrom(other); }
  Value& operator=(Value&& other) noexcept {
    ownsSomething() ? replaceWith(other) : moveFrom(other);
    return *this;
  }
  ~Value() {
    if (ownsSomething()) release();
  }

  /// Takes over the reference that an Object factory returned, and roots the object.
  static Value adopt(Object* object);

  void setUndefined() { setScalar(Type::Undefined, 0); }
  void setNull() { setScalar(Type::Null, 0); }
  void setBoolean(bool value) { setScalar(Type::Boolean, value ? 1 : 0); }
  void setNumber(double value) { setScalar(Type::Number, value); }
  void setDouble(double value) { setNumber(value); }
  void setFloat(float value) { setNumber(value); }
  void setInt8(std::int8_t value) { setNumber(value); }
  void setInt16(std::int16_t value) { setNumber(value); }
  void setInt32(std::int32_t value) { setNumber(value); }
  void setUint8(std::uint8_t value) { setNumber(value); }
  void setUint16(std::uint16_t value) { setNumber(value); }
  void setUint32(std::uint32_t value) { setNumber(value); }
  void setLong(long value) { *this = Value(value); }
  void setUlong(unsigned long value) { *this = Value(value); }
  void setUIntptr_t(std::uintptr_t value) { setUlong(value); }
  void setSize(std::size_t value) { setUlong(value); }
  /// These two always give a BigInt, as in Cocos.
  void setInt64(std::int64_t value);
  void setUint64(std::uint64_t value);
  void setString(std::string text) { *this = Value(std::move(text)); }
  void setString(std::same_as<std::string_view> auto text) { *this = Value(text); }
  /// A null pointer gives Null, here and in setObject().
  void setString(const char* text);
  void setObject(Object* object, bool autoRootUnroot = false);
  void setObject(const HandleObject& object, bool autoRootUnroot = false);

  Type getType() const { return _type; }
  bool isUndefined() const { return getType() == Type::Undefined; }
  bool isNull() const { return getType() == Type::Null; }
  bool isNullOrUndefined() const { return isNull() || isUndefined(); }
  bool isNumber() const { return getType() == Type::Number; }
  bool isBoolean() const { return getType() == Type::Boolean; }
  bool isString() const { return getType() == Type::String; }
  bool isObject() const { return getType() == Type::Object; }
  /// A script's BigInt arrives as a number if that is exact, and as its digits if it needs more than 64 bits.
  bool isBigInt() const { return getType() == Type::BigInt; }
  bool isFunction() const;
  bool isTruthy() const;

  // These do not convert, except that a boolean or a BigInt reads as a number: another type throws se::TypeError.
  // Integers are truncated and wrap around, as in a typed array.
  bool toBoolean() const;
  double toNumber() const { return isNumber() ? _number : otherAsNumber(); }
  double toDouble() const { return toNumber(); }
  float toFloat() const { return static_cast<float>(toNumber()); }
  std::int8_t toInt8() const { return static_cast<std::int8_t>(toUlong()); }
  std::int16_t toInt16() const { return static_cast<std::int16_t>(toUlong()); }
  std::int32_t toInt32() const { return static_cast<std::int32_t>(toUlong()); }
  std::uint8_t toUint8() const { return static_cast<std::uint8_t>(toUlong()); }
  std::uint16_t toUint16() const { return static_cast<std::uint16_t>(toUlong()); }
  std::uint32_t toUint32() const { return static_cast<std::uint32_t>(toUlong()); }
  long toLong() const { return static_cast<long>(toUlong()); }
  unsigned long toUlong() const { return isBigInt() ? bigIntBits() : detail::wrapToInteger(toNumber()); }
  std::int64_t toInt64() const { return toLong(); }
  std::uint64_t toUint64() const { return toUlong(); }
  unsigned toUint() const { return toUint32(); }
  std::size_t toSize() const { return toUlong(); }
  void* asPtr() const { return reinterpret_cast<void*>(toUlong()); }  // NOLINT(performance-no-int-to-ptr)
  /// A BigInt gives its digits.
  const std::string& toString() const;
  /// Borrowed. Null and Undefined give a null pointer.
  Object* toObject() const { return isObject() ? _object : otherAsObject(); }

  /// What `String(value)` gives in a script.
  std::string toStringForce() const;
  /// Moves the text out.
  std::string takeString() &&;
  /// "a number", "an array", "undefined": for error messages.
  const char* describeType() const;

 private:
  bool ownsSomething() const { return _type >= Type::String; }
  bool holdsText() const { return isString() || isBigInt(); }

  void setScalar(Type type, double number) {
    if (ownsSomething()) release();
    _type = type;
    _number = number;
  }
  // These two need this value to own nothing.
  void copyFrom(const Value& other) {
    _type = other._type;
    other.ownsSomething() ? copyOwned(other) : void(_number = other._number);
  }
  void moveFrom(Value& other) noexcept {
    _type = other._type;
    other.ownsSomething() ? moveOwned(other) : void(_number = other._number);
  }
  void copyOwned(const Value& other);
  void moveOwned(Value& other) noexcept;
  void replaceWith(Value& other) noexcept;
  [[gnu::noinline]] void release() noexcept;
  double otherAsNumber() const;
  Object* otherAsObject() const;
  std::uint64_t bigIntBits() const;

  Type _type = Type::Undefined;
  bool _isRoot = false;
  union {
    double _number = 0;  ///< A boolean is 0 or 1.
    Object* _object;
    std::string _text;  ///< A BigInt is its digits.
  };
};

using ValueArray = std::vector<Value>;
extern const ValueArray EmptyValueArray;

}  // namespace se
