#pragma once

#include "bindings/Modules.h"

namespace jsb {

/// How a painter reads the images and fonts of a game.
draw::ReadFile readerOf(FileUtils& files);

}  // namespace jsb
