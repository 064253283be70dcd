#pragma once

#include <jsb/se/ScriptEngine.h>

namespace se {

/// Keeps the scripts of a folder that goes with the run out of the code cache. An empty name means that there is none.
void setTemporaryScriptFolder(ScriptEngine& engine, const std::string& folder);

}  // namespace se
