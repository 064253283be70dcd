#include "runtime/script/compile/FunctionSource.h"

#include <span>

#include "runtime/base/Text.h"
#include "runtime/script/engine/V8Runtime.h"

namespace se {

Value compileFunction(ScriptEngine& engine, const FunctionSource& source) {
  const bool hasScope = !source.outerNames.empty() && source.outerNames.front().first == kScopeObject;
  std::string names;
  ValueArray values;
  for (const auto& [name, value] : std::span(source.outerNames).subspan(hasScope ? 1 : 0)) {
    names += name + ',';
    values.push_back(value);
  }
  // A wrapped script can be shared between contexts, which a function from V8's CompileFunction cannot.
  const std::string head =
      jsb::concat(hasScope ? "(function () { with (this) return " : "(",
                  names.empty() ? "" : jsb::concat('(', names, ") => "), "function (", source.parameters, ") {");
  V8Runtime& runtime = V8Runtime::of(engine);
  const Override options(runtime.compiler.sourceOptions,
                         source.isEager ? v8::ScriptCompiler::kEagerCompile : v8::ScriptCompiler::kNoCompileOptions);
  Value function;
  runtime.evaluate(jsb::concat(head, source.body, hasScope ? "\n}})" : "\n})"), source.fileName,
                   static_cast<int>(head.size()), &function, OnThrow::Raise);
  if (function.isFunction() && hasScope)
    function = function.toObject()->invoke({}, source.outerNames.front().second.toObject());
  if (function.isFunction() && !names.empty()) function = function.toObject()->invoke(values);
  if (!function.isFunction()) throw TypeError(source.fileName + " closes more braces than it opens");
  return function;
}

}  // namespace se
