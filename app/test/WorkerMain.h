#pragma once

#include "app/test/TestOptions.h"
#include "app/test/WorkerPool.h"
#include "host/Game.h"

namespace jsb::test {

/// A test file, under one device or with none.
struct Job {
  std::string path;
  std::string deviceName;
  /// The run's, with the device's changes and those that the file states.
  GameOptions options;
  std::shared_ptr<const Game> game;
};

/// What all the files of a run share. The runner makes it before it forks.
struct RunSetup {
  const TestOptions& options;
  /// Holds each file's writable folder. The runner removes it, whatever becomes of the workers.
  std::string temporaryFolder;
  /// By the names under which they are reported.
  std::map<std::string, Job> jobs = {};
};

/// The life of a worker: it runs files, all on one engine, until there is none or one is stopped by force.
void serveFiles(const RunSetup& setup, Channel& channel, const WorkerPool::NextFile& nextFile);

}  // namespace jsb::test
