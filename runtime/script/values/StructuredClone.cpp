#include "runtime/script/values/StructuredClone.h"

#include "runtime/script/engine/V8Runtime.h"
#include "runtime/script/values/Bridge.h"

namespace se {

Value structuredClone(ScriptEngine& engine, const Value& value) {
  V8Runtime& runtime = V8Runtime::of(engine);
  Value result;
  runtime.enter(OnThrow::Raise, [&](v8::Local<v8::Context> context) {
    v8::ValueSerializer writer(runtime.isolate());
    writer.WriteHeader();
    if (writer.WriteValue(context, toV8(runtime, value)).IsNothing()) return false;
    const auto [start, size] = writer.Release();
    const std::unique_ptr<std::uint8_t, decltype(&std::free)> bytes(start, std::free);
    v8::ValueDeserializer reader(runtime.isolate(), start, size);
    v8::Local<v8::Value> copy;
    if (reader.ReadHeader(context).IsNothing() || !reader.ReadValue(context).ToLocal(&copy)) return false;
    result = fromV8(runtime, copy);
    return true;
  });
  return result;
}

void detachBuffer(ScriptEngine& engine, const Value& buffer) {
  V8Runtime& runtime = V8Runtime::of(engine);
  runtime.enter(OnThrow::Raise, [&](v8::Local<v8::Context>) {
    const v8::Local<v8::Value> value = toV8(runtime, buffer);
    return !value->IsArrayBuffer() || compat::detach(value.As<v8::ArrayBuffer>());
  });
}

}  // namespace se
