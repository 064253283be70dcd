#pragma once

#include "app/explore/FailureTest.h"

namespace jsb::explore {

/// One page that needs no other file.
std::string formatMapPage(const Atlas& atlas, const std::string& package, const std::vector<WrittenTest>& tests);

}  // namespace jsb::explore
