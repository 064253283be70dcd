#pragma once

#include "bindings/Modules.h"

namespace jsb {

/// How a painter reads the images and fonts of a game.
draw::ReadFile readerOf(FileUtils& files);

}  // namespace jsb

/// `native:painter`, with which a game reads back what it has drawn.
void jsb_register_painter(jsb::EmbeddedModules& modules, const jsb::Services& services);
