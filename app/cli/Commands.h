#pragma once

#include <jsb/Command.h>

#include "app/cli/Subcommand.h"

// Each defines a subcommand's arguments and action. The extensions outlive the action.

namespace jsb {

void defineRun(Subcommand& command, const Extensions& extensions);
void defineTest(Subcommand& command, const Extensions& extensions);
void defineCheck(Subcommand& command, const Extensions& extensions);
void defineExplore(Subcommand& command, const Extensions& extensions);
void defineCompare(Subcommand& command, const Extensions& extensions);
void definePlay(Subcommand& command, const Extensions& extensions);
void defineInit(Subcommand& command, const Extensions& extensions);
void defineTree(Subcommand& command, const Extensions& extensions);
void defineWhich(Subcommand& command, const Extensions& extensions);
void defineLs(Subcommand& command, const Extensions& extensions);
void defineCat(Subcommand& command, const Extensions& extensions);
void defineManifest(Subcommand& command, const Extensions& extensions);
void defineRehearse(Subcommand& command, const Extensions& extensions);

}  // namespace jsb
