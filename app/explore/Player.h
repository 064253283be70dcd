#pragma once

#include "app/Watchdog.h"
#include "app/explore/Sighting.h"
#include "app/run/GameRun.h"
#include "runtime/script/debug/Coverage.h"

namespace jsb::explore {

/// One fresh install, played move by move. It spends its frames as a test with the moves' code would.
class Player : Application::Listener {
 public:
  /// `coverage` may be null.
  Player(Application& application, const ErrorFilter& filter, se::Coverage* coverage);

  /// Plays until the first scene.
  void launch();
  /// False if the move could not be made.
  bool make(const Move& move);
  bool hasEnded() const;

  View look();
  /// Empty if the screen cannot be painted.
  std::string takePicture();
  /// The faults since the last call, and all else that the game has shown.
  Sighting takeNews();

 private:
  void onStage(Application::Stage stage) override;
  se::Value call(const char* function, const se::ValueArray& arguments = {});
  void playFrame();
  void awaitScene();
  void takeCoverage();

  Application& _application;
  Verdict _verdict;
  se::Coverage* _coverage;
  FunctionsRun _functions;
  bool _isRunning = true;
  bool _hasHadInput = false;
  Watchdog _watchdog;
};

}  // namespace jsb::explore
