#pragma once

#include <jsb/se/ScriptEngine.h>

namespace se {

/// Defines `console`'s printing methods and the global `log`. `output` must outlive the VM; if empty, lines are logged.
void installConsole(ScriptEngine& engine, const ScriptEngine::ConsoleCallback& output);

/// The line that a console method prints for these arguments. It never throws.
std::string formatConsoleLine(const ValueArray& arguments);

}  // namespace se
