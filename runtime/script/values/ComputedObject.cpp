#include "runtime/script/values/ComputedObject.h"

#include "runtime/script/engine/V8Runtime.h"
#include "runtime/script/values/Bridge.h"

namespace se {
namespace {

/// Empty if there is no such property.
template <class Result>
v8::Local<v8::Value> computeProperty(v8::Local<v8::Value> name, const v8::PropertyCallbackInfo<Result>& info) {
  v8::Isolate* isolate = info.GetIsolate();
  const auto lookUp = info.Data().template As<v8::Function>();
  v8::Local<v8::Value> value;
  const bool hasReturned = lookUp->Call(isolate->GetCurrentContext(), v8::Undefined(isolate), 1, &name).ToLocal(&value);
  return hasReturned && !value->IsUndefined() ? value : v8::Local<v8::Value>();
}

auto getComputed(v8::Local<v8::Name> name, const v8::PropertyCallbackInfo<v8::Value>& info) {
  const v8::Local<v8::Value> value = computeProperty(name, info);
  if (!value.IsEmpty()) info.GetReturnValue().Set(value);
  return compat::intercepted(!value.IsEmpty());
}

auto queryComputed(v8::Local<v8::Name> name, const v8::PropertyCallbackInfo<v8::Integer>& info) {
  const bool exists = !computeProperty(name, info).IsEmpty();
  if (exists) info.GetReturnValue().Set(static_cast<std::int32_t>(v8::DontEnum));
  return compat::intercepted(exists);
}

}  // namespace

Value makeComputedObject(ScriptEngine& engine, const Value& lookUp) {
  if (!lookUp.isFunction()) throw TypeError("a computed object needs a function");
  V8Runtime& runtime = V8Runtime::of(engine);
  const V8Runtime::Scope scope(runtime);
  const v8::Local<v8::ObjectTemplate> shape = v8::ObjectTemplate::New(runtime.isolate());
  shape->SetHandler(v8::NamedPropertyHandlerConfiguration(getComputed, nullptr, queryComputed, nullptr, nullptr,
                                                          toV8(runtime, lookUp),
                                                          v8::PropertyHandlerFlags::kOnlyInterceptStrings));
  v8::Local<v8::Object> object;
  return shape->NewInstance(scope.context).ToLocal(&object) ? fromV8(runtime, object) : Value();
}

}  // namespace se
