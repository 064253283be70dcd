#pragma once

#include "app/explore/Atlas.h"

namespace jsb::explore {

/// The file of the test for the failure with this index.
std::string testFileName(std::size_t index);

/// A file for `jsb test` that plays the failure's route. `seed` is that of the game's `Math.random`.
std::string formatTest(const Atlas::Failure& failure, std::uint64_t seed);

}  // namespace jsb::explore
