#include "runtime/script/values/Bridge.h"

#include "runtime/base/Text.h"
#include "runtime/script/engine/V8Runtime.h"

namespace se {
namespace {

/// Shorter text is cheaper to copy than to track.
constexpr std::size_t kShortestExternalString = 32 << 10;

class ExternalText : public v8::String::ExternalOneByteStringResource {
 public:
  ExternalText(v8::Isolate* isolate, std::string text) : _isolate(isolate), _text(std::move(text)) {
    _isolate->AdjustAmountOfExternalAllocatedMemory(static_cast<std::int64_t>(_text.size()));
  }
  ~ExternalText() override {
    _isolate->AdjustAmountOfExternalAllocatedMemory(-static_cast<std::int64_t>(_text.size()));
  }
  const char* data() const override { return _text.data(); }
  std::size_t length() const override { return _text.size(); }

 private:
  v8::Isolate* _isolate;
  std::string _text;
};

void checkLength(std::size_t size) {
  if (size <= static_cast<std::size_t>(v8::String::kMaxLength)) return;
  throw RangeError(jsb::concat("a text of ", jsb::describeSize(size), " is over the limit of ",
                               jsb::describeSize(v8::String::kMaxLength), " for a string"));
}

}  // namespace

v8::Local<v8::String> toV8(v8::Isolate* isolate, std::string_view text) {
  checkLength(text.size());
  if (jsb::isAscii(text)) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    return v8::String::NewFromOneByte(isolate, bytes, v8::NewStringType::kNormal, static_cast<int>(text.size()))
        .ToLocalChecked();
  }
  return v8::String::NewFromUtf8(isolate, text.data(), v8::NewStringType::kNormal, static_cast<int>(text.size()))
      .ToLocalChecked();
}

v8::Local<v8::String> moveToV8(v8::Isolate* isolate, std::string&& text) {
  if (text.size() < kShortestExternalString || !jsb::isAscii(text)) return toV8(isolate, text);
  checkLength(text.size());
  return v8::String::NewExternalOneByte(isolate, new ExternalText(isolate, std::move(text))).ToLocalChecked();
}

v8::Local<v8::Value> toV8(V8Runtime& runtime, const Value& value) {
  v8::Isolate* isolate = runtime.isolate();
  switch (value.getType()) {
    case Value::Type::Undefined:
      break;
    case Value::Type::Null:
      return v8::Null(isolate);
    case Value::Type::Number:
      return v8::Number::New(isolate, value.toNumber());
    case Value::Type::Boolean:
      return v8::Boolean::New(isolate, value.toBoolean());
    case Value::Type::String:
      return toV8(isolate, value.toString());
    case Value::Type::BigInt:
      if (value.toString().starts_with('-')) return v8::BigInt::New(isolate, value.toInt64());
      return v8::BigInt::NewFromUnsigned(isolate, value.toUint64());
    case Value::Type::Object:
      const Wrapper& wrapper = Wrapper::of(value.toObject());
      if (wrapper.isAlive() && wrapper.runtime == &runtime) return wrapper.handle.Get(isolate);
  }
  return v8::Undefined(isolate);
}

Value fromV8(V8Runtime& runtime, v8::Local<v8::Value> value) {
  if (compat::isSmallInteger(value)) return Value(compat::smallInteger(value));
  if (value->IsString()) return Value(compat::utf8(runtime.isolate(), value.As<v8::String>()));
  if (value->IsUndefined()) return {};
  if (value->IsNull()) return Value::Null;
  if (value->IsNumber()) return Value(value.As<v8::Number>()->Value());
  if (value->IsBoolean()) return Value(value->IsTrue());
  if (value->IsObject()) return Value::adopt(runtime.wrappers.wrap(value.As<v8::Object>()));
  if (value->IsBigInt()) {
    bool fits = false;
    if (const std::int64_t integer = value.As<v8::BigInt>()->Int64Value(&fits); fits) return Value(integer);
    if (const std::uint64_t integer = value.As<v8::BigInt>()->Uint64Value(&fits); fits) return Value(integer);
  }
  return Value(textOf(runtime.isolate(), value->ToDetailString(runtime.context()).FromMaybe(v8::Local<v8::String>())));
}

std::string textOf(v8::Isolate* isolate, v8::Local<v8::Value> value) {
  return !value.IsEmpty() && value->IsString() ? compat::utf8(isolate, value.As<v8::String>()) : "";
}

}  // namespace se
