#include "runtime/script/values/CrossContextValue.h"

#include "runtime/script/engine/V8Runtime.h"
#include "runtime/script/values/Bridge.h"

namespace se {

struct CrossContextValue::Kept {
  V8Runtime& runtime;
  v8::Global<v8::Value> value;
};

CrossContextValue::CrossContextValue(ScriptEngine& engine, const Value& value) {
  V8Runtime& runtime = V8Runtime::of(engine);
  const V8Runtime::Scope scope(runtime);
  _kept = std::make_unique<Kept>(Kept{runtime, {runtime.isolate(), toV8(runtime, value)}});
}

CrossContextValue::~CrossContextValue() = default;

Value CrossContextValue::get() const {
  const V8Runtime::Scope scope(_kept->runtime);
  return fromV8(_kept->runtime, _kept->value.Get(_kept->runtime.isolate()));
}

Value makeBareGlobal(ScriptEngine& engine) {
  V8Runtime& runtime = V8Runtime::of(engine);
  const V8Runtime::Scope scope(runtime);
  const v8::Local<v8::Context> context = v8::Context::New(runtime.isolate());
  context->SetSecurityToken(scope.context->GetSecurityToken());
  return fromV8(runtime, context->Global());
}

void unlockProperty(ScriptEngine& engine, const Value& object, const std::string& name) {
  if (!object.isObject()) throw TypeError("only an object has a property to unlock");
  V8Runtime& runtime = V8Runtime::of(engine);
  const V8Runtime::Scope scope(runtime);
  auto getter = v8::Function::New(scope.context, [](const v8::FunctionCallbackInfo<v8::Value>&) {});
  // This is the one call of V8's that does not ask whether the property may change.
  toV8(runtime, object).As<v8::Object>()->SetAccessorProperty(toV8(runtime.isolate(), name), getter.ToLocalChecked());
}

}  // namespace se
