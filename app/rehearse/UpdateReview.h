#pragma once

#include "app/rehearse/InstalledUpdate.h"
#include "host/Verdict.h"

// Faults of an update that installs and boots here, but that would harm players.

namespace jsb {

/// The installed manifest says where the game looks for every later update, so a wrong server there is for good.
void judgeServers(const InstalledUpdate& update, Verdict& verdict);

/// jsb's device suits every version of the engine's scripts. A phone's native code suits only the one it came with.
void warnOfNewEngine(const InstalledUpdate& update, Application& application);

}  // namespace jsb
