#pragma once

#include <cstdio>

#include "app/cli/Options.h"
#include "app/run/GameRun.h"

namespace jsb {

/// The command line that `run`, `tree`, `check` and `rehearse` share.
struct RunCall : RunOptions {
  /// Not PACKAGE or --writable, which mean something else to each subcommand.
  void addOptions(Subcommand& command, const Extensions& extensions);
  /// Those, and the ones for a game that is played.
  void addOptionsOfPlay(Subcommand& command, const Extensions& extensions);

  /// Has `use` play the game, prints the summary and writes --report. Gives the exit status.
  int perform(const std::function<void(GameRun&)>& use);

  std::string reportFile;
  /// Where `console.log` goes.
  std::FILE* logStream = stdout;
};

}  // namespace jsb
