#pragma once

#include "app/explore/Atlas.h"
#include "app/explore/Lanes.h"

namespace jsb::explore {

/// Walks the atlas's loops of screens again and again, and gives a warning for each in which something grows on every
/// turn.
std::vector<std::string> findLeaks(const Atlas& atlas, std::list<Lane>& lanes);

}  // namespace jsb::explore
