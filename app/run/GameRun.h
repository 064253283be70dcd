#pragma once

#include "app/Application.h"
#include "app/run/Journal.h"

namespace jsb {

/// Boots an application, drives its frames to the end of the run, and gives the verdict.
class GameRun {
 public:
  GameRun(Application& application, RunOptions options);
  ~GameRun() { _application.engine().setFatalErrorCallback(nullptr); }

  /// `report` may hold earlier timings. If the process cannot go on, this writes the report itself and exits with 1.
  Report play(Report report = {});

 private:
  /// One boot's wait for a scene, and its engine's frame count.
  struct Boot {
    bool hasScene = false;
    std::uint64_t ticks = 0;
    double totalFrames = 0;
    bool hasAdvanced = false;
    std::uint64_t stalledTicks = 0;
  };

  bool boot();
  /// How far the next frame is; nothing at the end of the run.
  std::optional<std::uint64_t> nextStep();
  std::optional<std::uint64_t> nextStepOfPlainScript();
  void observe();
  void judge();
  void endPhase(const std::string& phase);
  Report finishedReport();
  [[noreturn]] void abandon(const std::string& reason);

  Application& _application;
  const RunOptions _options;
  Journal _journal;
  Report _report;
  Boot _boot;
  std::uint64_t _ticksBeforeLaunch = 0;
  std::uint64_t _stepsSinceFailure = 0;
  std::chrono::steady_clock::time_point _phaseStart;
};

/// Prints the summary and writes --report. Returns the exit status.
int conclude(const Report& report, const RunOptions& options);

}  // namespace jsb
