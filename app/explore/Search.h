#pragma once

#include "app/explore/Atlas.h"
#include "app/explore/Crew.h"

namespace jsb::explore {

/// Makes up to `steps` moves, in rounds of outings. An outing replays the route to a known screen, and goes on from
/// there with what was known when its round began. So the result does not depend on how many play at once. `goesOn` is
/// asked after each round.
Atlas search(const Crew& crew, std::uint64_t steps, std::uint32_t seed,
             const std::function<bool(const Atlas&)>& goesOn);

}  // namespace jsb::explore
