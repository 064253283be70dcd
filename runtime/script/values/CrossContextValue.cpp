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

}  // namespace se
