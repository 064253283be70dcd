#include "runtime/script/engine/Caller.h"

#include "runtime/script/engine/V8Runtime.h"

namespace se {

std::string nameOfCallingScript(ScriptEngine& engine, int depth) {
  V8Runtime& runtime = V8Runtime::of(engine);
  const V8Runtime::Scope scope(runtime);
  v8::Isolate* isolate = runtime.isolate();
  const auto trace = v8::StackTrace::CurrentStackTrace(isolate, depth + 1, v8::StackTrace::kScriptName);
  if (trace->GetFrameCount() <= depth) return "";
  const v8::Local<v8::String> name = trace->GetFrame(isolate, static_cast<std::uint32_t>(depth))->GetScriptName();
  return name.IsEmpty() ? "" : compat::utf8(isolate, name);
}

}  // namespace se
