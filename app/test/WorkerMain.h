#pragma once

#include "app/Game.h"
#include "app/test/Channel.h"
#include "app/test/TestOptions.h"

namespace jsb::test {

/// What all the files of a run share. The runner makes it before it forks.
struct RunSetup {
  const TestOptions& options;
  Game game;
  /// Holds each file's writable folder. The runner removes it, whatever becomes of the
  /// workers.
  std::string temporaryFolder;
};

/// The life of a worker: it runs the files that it is sent, all on one engine, until it is killed.
void serveFiles(const RunSetup& setup, Channel& channel);

}  // namespace jsb::test
