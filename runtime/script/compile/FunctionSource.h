#pragma once

#include <jsb/se/ScriptEngine.h>

namespace se {

using Names = std::vector<std::pair<std::string, Value>>;
/// In the place of the first name, it brings its object's properties into scope behind the others, as `with` does.
inline constexpr const char* kScopeObject = "";

/// The text of a module or a test file, which runs as the body of a function.
struct FunctionSource {
  std::string_view body;
  /// Such as "exports, module".
  std::string_view parameters;
  std::string fileName;
  /// In scope around the function. They hide the globals of those names, and the body may still declare them anew.
  Names outerNames = {};
  /// Compiles the inner functions in the same pass, so that they are not parsed again when they are first called. V8
  /// then infers no name for `a.b = function () {}`, which a game's stacks and coverage need.
  bool isEager = false;
};

/// Raises ScriptException on a syntax error.
Value compileFunction(ScriptEngine& engine, const FunctionSource& source);

}  // namespace se
