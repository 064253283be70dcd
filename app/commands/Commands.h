#pragma once

#include <jsb/Command.h>

#include "app/Subcommand.h"

// Each defines a subcommand's arguments and action. The extensions outlive the action.

namespace jsb {

void defineRun(Subcommand& command, const Extensions& extensions);
[[gnu::weak]] void defineTest(Subcommand& command, const Extensions& extensions);
[[gnu::weak]] void defineWhich(Subcommand& command, const Extensions& extensions);
[[gnu::weak]] void defineLs(Subcommand& command, const Extensions& extensions);
[[gnu::weak]] void defineCat(Subcommand& command, const Extensions& extensions);
[[gnu::weak]] void defineManifest(Subcommand& command, const Extensions& extensions);
[[gnu::weak]] void defineRehearse(Subcommand& command, const Extensions& extensions);

}  // namespace jsb
