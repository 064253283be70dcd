#include <cmath>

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

Value::Holder::Holder(Object* object, bool roots) : _object(object), _roots(roots) {
  ++Wrapper::of(_object).holders;
  if (_roots) _object->root();
}

Value::Holder& Value::Holder::operator=(Holder other) noexcept {
  std::swap(_object, other._object);
  std::swap(_roots, other._roots);
  return *this;
}

Value::Holder::~Holder() {
  if (_object != nullptr) Wrapper::of(_object).dropHolder(_roots);
}

Value Value::adopt(Object* object) {
  Value value(object, true);
  if (object != nullptr) object->decRef();
  return value;
}

void Value::setInt64(std::int64_t value) { _content = Digits{std::to_string(value)}; }

void Value::setUint64(std::uint64_t value) { _content = Digits{std::to_string(value)}; }

void Value::setString(const char* text) { text != nullptr ? setString(std::string(text)) : setNull(); }

void Value::setObject(Object* object, bool autoRootUnroot) {
  if (object == nullptr) return setNull();
  _content = Holder(object, autoRootUnroot);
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
  return std::get<bool>(_content);
}

double Value::otherAsNumber() const {
  if (isBoolean()) return toBoolean() ? 1 : 0;
  if (!isBigInt()) throwWrongType("a number", *this);
  return std::stod(toString());
}

// It wraps a negative number around.
std::uint64_t Value::bigIntBits() const { return std::stoull(toString()); }

const std::string& Value::toString() const {
  if (isBigInt()) return std::get<Digits>(_content).text;
  if (!isString()) throwWrongType("a string", *this);
  return std::get<std::string>(_content);
}

std::string Value::takeString() && {
  if (!isString()) throwWrongType("a string", *this);
  return std::move(std::get<std::string>(_content));
}

Object* Value::toObject() const {
  if (isNullOrUndefined()) return nullptr;
  if (!isObject()) throwWrongType("an object", *this);
  return std::get<Holder>(_content).get();
}

std::string Value::toStringForce() const {
  if (isString() || isBigInt()) return toString();
  if (isNumber()) return numberToString(toNumber());
  if (isBoolean()) return toBoolean() ? "true" : "false";
  return isObject() ? toObject()->toString() : describeType();
}

const char* Value::describeType() const {
  if (isFunction()) return "a function";
  if (isObject()) return toObject()->isArray() ? "an array" : "an object";
  constexpr std::array kNames{"undefined", "null", "a number", "a boolean", "a string", "an object", "a BigInt"};
  return kNames.at(_content.index());
}

}  // namespace se
