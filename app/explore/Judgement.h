#pragma once

#include "app/explore/Lanes.h"
#include "app/explore/Search.h"

namespace jsb::explore {

/// Adds the problems and the warnings that come of how far a finished search got. It may play on in the lane.
void judgeReach(SearchResult& result, const SearchOptions& options, Lane& lane);

}  // namespace jsb::explore
