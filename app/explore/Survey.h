#pragma once

#include "app/explore/Atlas.h"
#include "app/explore/Lanes.h"

namespace jsb::explore {

/// How many lanes a survey can keep busy.
std::size_t outingsInARound();

/// Launches the game and makes up to `steps` steps, in rounds of outings. An outing goes back to a known state, and
/// goes on from there with what was known when its round began. So the result does not depend on the number of lanes.
/// `goesOn` is asked after each round.
Atlas survey(std::list<Lane>& lanes, std::uint64_t steps, std::uint32_t seed, bool takesPictures,
             const std::function<bool(const Atlas&)>& goesOn);

}  // namespace jsb::explore
