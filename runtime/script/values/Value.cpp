#include <cmath>
#include <memory>

#include "runtime/base/Text.h"
#include "runtime/script/engine/V8Runtime.h"
#include "runtime/script/values/Bridge.h"

namespace se {
namespace {

[[noreturn]] void throwWrongType(const char* wanted, const Value& value) {
  throw TypeError(jsb::concat("expected ", wanted, ", not ", value.describeType()));
}

std::string numberToString(double number) {
  if (std::abs(number) < 1e15 && number == std::trunc(number)) return std::to_string(static_cast<long>(number));
  V8Runtime* runtime = V8Runtime::find();
  if (runtime == nullptr || !runtime->hasContext()) return jsb::concat(number);
  const V8Runtime::Scope scope(*runtime);
  return textOf(
      runtime->isolate(),
      v8::Number::New(runtime->isolate(), number)->ToString(scope.context).FromMaybe(v8::Local<v8::String>()));
}

}  // namespace

std::uint64_t detail::wrapHugeNumber(double number) {
  if (!std::isfinite(number)) return 0;
  const auto magnitude = static_cast<std::uint64_t>(std::fmod(std::abs(number), 0x1p64));
  return number < 0 ? -magnitude : magnitude;
}

const Value Value::Null(static_cast<Object*>(nullptr));
const Value Value::Undefined;
const ValueArray EmptyValueArray;

void Value::copyOwned(const Value& other) {
  if (other.holdsText()) {
    _type = Type::Undefined;  // Until the copy has been made, which may throw.
    std::construct_at(&_text, other._text);
    _type = other._type;
    return;
  }
  _object = other._object;
  _isRoot = other._isRoot;
  Wrapper::of(_object).addHolder(_isRoot);
}

void Value::moveOwned(Value& other) noexcept {
  if (other.holdsText()) return void(std::construct_at(&_text, std::move(other._text)));
  _object = other._object;
  _isRoot = other._isRoot;
  other._type = Type::Undefined;
  other._number = 0;
}

void Value::replaceWith(Value& other) noexcept {
  if (this == &other) return;
  // It goes last, since it may be what keeps `other` alive.
  const Value earlier(std::move(*this));
  release();
  moveFrom(other);
}

void Value::release() noexcept {
  if (holdsText()) std::destroy_at(&_text);
  if (isObject()) Wrapper::of(_object).dropHolder(_isRoot);
}

Value Value::adopt(Object* object) {
  Value value(object, true);
  if (object != nullptr) object->decRef();
  return value;
}

void Value::setInt64(std::int64_t value) {
  setString(std::to_string(value));
  _type = Type::BigInt;
}

void Value::setUint64(std::uint64_t value) {
  setString(std::to_string(value));
  _type = Type::BigInt;
}

void Value::setString(const char* text) { text != nullptr ? setString(std::string(text)) : setNull(); }

void Value::setObject(Object* object, bool autoRootUnroot) {
  if (object == nullptr) return setNull();
  Wrapper::of(object).addHolder(autoRootUnroot);
  setUndefined();
  _type = Type::Object;
  _object = object;
  _isRoot = autoRootUnroot;
}

void Value::setObject(const HandleObject& object, bool autoRootUnroot) { setObject(object.get(), autoRootUnroot); }

bool Value::isFunction() const { return isObject() && toObject()->isFunction(); }

bool Value::isTruthy() const {
  if (isString()) return !toString().empty();
  if (isNumber() || isBoolean() || isBigInt()) return toNumber() != 0 && !std::isnan(toNumber());
  return isObject();
}

bool Value::toBoolean() const {
  if (!isBoolean()) throwWrongType("a boolean", *this);
  return _number != 0;
}

double Value::otherAsNumber() const {
  if (isBoolean()) return toBoolean() ? 1 : 0;
  if (!isBigInt()) throwWrongType("a number", *this);
  return std::stod(toString());
}

// It wraps a negative number around.
std::uint64_t Value::bigIntBits() const { return std::stoull(toString()); }

const std::string& Value::toString() const {
  if (!holdsText()) throwWrongType("a string", *this);
  return _text;
}

std::string Value::takeString() && {
  if (!isString()) throwWrongType("a string", *this);
  return std::move(_text);
}

Object* Value::otherAsObject() const {
  if (!isNullOrUndefined()) throwWrongType("an object", *this);
  return nullptr;
}

std::string Value::toStringForce() const {
  if (holdsText()) return _text;
  if (isNumber()) return numberToString(toNumber());
  if (isBoolean()) return toBoolean() ? "true" : "false";
  return isObject() ? toObject()->toString() : describeType();
}

const char* Value::describeType() const {
  if (isFunction()) return "a function";
  if (isObject()) return toObject()->isArray() ? "an array" : "an object";
  constexpr std::array kNames{"undefined", "null", "a number", "a boolean", "a string", "an object", "a BigInt"};
  return kNames.at(static_cast<std::size_t>(_type));
}

}  // namespace se
