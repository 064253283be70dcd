#pragma once

#include "app/explore/Atlas.h"

namespace jsb::explore {

struct WrittenTest {
  std::string fileName;
  std::string code;
};

/// A test for `jsb test` that plays the failure's route.
std::string formatTest(const Atlas::Failure& failure);

}  // namespace jsb::explore
