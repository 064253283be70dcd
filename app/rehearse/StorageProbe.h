#pragma once

#include "app/run/GameRun.h"

namespace jsb {

/// The folder, within the writable one, that the game's main.js puts on the search paths by its own name for it. To
/// find out, main.js runs once in another process, so V8 must not have started.
std::optional<std::string> findNamedStorage(const RunOptions& options);

}  // namespace jsb
