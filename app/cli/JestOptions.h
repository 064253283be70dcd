#pragma once

#include <string>

namespace jsb {

/// What to say of an option of Jest's that `jsb test` lacks; "" for any other word.
std::string describeJestOption(const std::string& name);

}  // namespace jsb
