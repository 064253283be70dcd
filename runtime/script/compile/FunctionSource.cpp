#include "runtime/script/compile/FunctionSource.h"

#include "runtime/base/Text.h"
#include "runtime/script/engine/V8Runtime.h"

namespace se {

Value compileFunction(ScriptEngine& engine, const FunctionSource& source) {
  std::string names;
  ValueArray values;
  for (const auto& [name, value] : source.outerNames) {
    names += name + ',';
    values.push_back(value);
  }
  // A wrapped script can be shared between contexts, which a function from V8's CompileFunction cannot.
  const std::string head =
      jsb::concat('(', names.empty() ? "" : jsb::concat('(', names, ") => "), "function (", source.parameters, ") {");
  V8Runtime& runtime = V8Runtime::of(engine);
  const Override options(runtime.compiler.sourceOptions,
                         source.isEager ? v8::ScriptCompiler::kEagerCompile : v8::ScriptCompiler::kNoCompileOptions);
  Value function;
  runtime.evaluate(jsb::concat(head, source.body, kWrapperEnd), source.fileName, static_cast<int>(head.size()),
                   &function, OnThrow::Raise);
  if (function.isFunction() && !names.empty()) function = function.toObject()->invoke(values);
  if (!function.isFunction()) throw TypeError(source.fileName + " closes more braces than it opens");
  return function;
}

}  // namespace se
