#pragma once

#include "app/explore/Atlas.h"

namespace jsb::explore {

/// One page that needs no other file.
std::string formatMapPage(const Atlas& atlas, const std::string& package, std::uint64_t seed);

}  // namespace jsb::explore
