#pragma once

#include <string>

namespace se {

/// Tells the engine's fatal error callback, or the log if there is none.
void tellFatal(const std::string& message);

/// From now on a crash, an abort or one of V8's traps goes to tellFatal() before it ends the process.
void hearFatalSignals();

}  // namespace se
