#pragma once

#include "app/explore/Atlas.h"
#include "app/explore/Lanes.h"

namespace jsb::explore {

/// Drops the moves and the waits without which the fault still comes. `shortcut` is the shortest trail to the screen of
/// its last moves, or null.
void shrink(Atlas::Failure& failure, const Trail::Pointer& shortcut, Lane& lane);

}  // namespace jsb::explore
