#pragma once

#include "app/GameOptions.h"
#include "app/Options.h"
#include "app/Watchdog.h"
#include "app/run/Report.h"
#include "host/Verdict.h"

namespace jsb {

/// The package and the options that `run`, `rehearse` and `tree` share.
struct RunCall : GameOptions {
  EngineOptions engine;
  RunOptions run;
};

/// Adds all of those options. Not PACKAGE or --writable, which mean something else to each subcommand.
void addRunCallOptions(Subcommand& command, RunCall& call, const Extensions& extensions);

/// One install of a package, played with no input under a time limit. Scripts' output is printed as it comes.
class GameRun : Application::Listener {
 public:
  /// Mounts and installs the package, and has `use` play it. Then it prints the summary, writes --report, and returns
  /// the exit status. What `use` throws makes the call unusable.
  static int perform(RunCall& call, const std::function<void(GameRun&)>& use);

  /// Boots the game, and plays its frames to the end of the run. If the process cannot go on, this writes the report
  /// itself and exits with 1.
  /// `atEnd` may look at the game after its last frame, unless the scripts had to be stopped.
  void play(const std::function<void()>& atEnd = [] {});

  /// Runs scripts in some other way than `play`, under the same time limit.
  void underTimeLimit(const std::function<void()>& work);
  /// Makes the summary that of a check.
  void countAssets(std::uint64_t count) { _report.assets = count; }

  Application& application() const { return _application; }
  Verdict& verdict() { return _verdict; }

 private:
  GameRun(Application& application, const RunCall& call, Report& report);
  ~GameRun() override { _application.engine().setFatalErrorCallback(nullptr); }

  std::unique_ptr<Watchdog> startWatchdog();
  void onStage(Application::Stage stage) override;
  /// How far the next frame is; nothing at the end of the run.
  std::optional<std::uint64_t> nextStep();
  std::optional<std::uint64_t> nextStepOfPlainScript();
  void playFrame(std::uint64_t ticks);
  void noteWhatIsAwaited();
  void saveScreenshot();
  void endPhase(const std::string& phase);
  void fillReport();
  [[noreturn]] void abandon(const std::string& reason);

  Application& _application;
  const RunOptions& _options;
  Report& _report;
  Verdict _verdict;
  std::uint64_t _stepsSinceFailure = 0;
  bool _hasLaunched = false;
  /// As `play` left it. A check that follows boots the game again, which is no part of the report.
  std::optional<Progress> _playedProgress;
  std::chrono::steady_clock::time_point _phaseStart;
};

}  // namespace jsb
