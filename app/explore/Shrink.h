#pragma once

#include "app/explore/Atlas.h"
#include "app/explore/Outings.h"

namespace jsb::explore {

/// Drops the moves and the waits without which the fault still comes first.
void shrink(Atlas::Failure& failure, const Outings& players, const std::function<bool()>& goesOn);

}  // namespace jsb::explore
