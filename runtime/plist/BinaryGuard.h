#pragma once

#include <string_view>

namespace jsb::plist {

/// Throws a jsb::Error unless libplist can read this binary property list safely, in bounded stack, time and memory.
///
/// libplist recurses with no limit and copies an object once for each reference to it, so a file of a few hundred
/// bytes can ask for terabytes. This walks the references as libplist would, and builds nothing.
void checkBinaryBounds(std::string_view bytes);

}  // namespace jsb::plist
