#pragma once

#include "app/explore/Atlas.h"
#include "app/explore/Crew.h"

namespace jsb::explore {

/// Drops the moves and the waits without which the fault still comes first.
void shrink(Atlas::Failure& failure, const Crew& crew, const std::function<bool()>& goesOn);

}  // namespace jsb::explore
