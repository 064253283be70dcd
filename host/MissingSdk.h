#pragma once

#include <string>
#include <string_view>

namespace jsb {

/// The global whose absence an error's message tells of, if a native SDK could be what defines it on a phone; else "".
std::string missingSdkIn(std::string_view message);

}  // namespace jsb
