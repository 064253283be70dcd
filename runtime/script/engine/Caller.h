#pragma once

#include <jsb/se/ScriptEngine.h>

namespace se {

/// The name of the script that is `depth` calls below the running one, or "". It is far cheaper than a whole stack.
std::string nameOfCallingScript(ScriptEngine& engine, int depth);

}  // namespace se
