#pragma once

#include <jsb/se/ScriptEngine.h>

namespace se {

/// As ScriptEngine::compileFunction, but the inner functions are compiled in the same pass, and not parsed again when
/// they are first called. V8 then infers no name for `a.b = function () {}`, which a game's stacks and coverage need.
Value compileFunctionEagerly(ScriptEngine& engine, std::string_view body, std::string_view parameters,
                             const std::string& fileName);

}  // namespace se
