#pragma once

#include "app/explore/Sighting.h"
#include "host/Playthrough.h"
#include "host/Processes.h"
#include "runtime/script/debug/Coverage.h"

namespace jsb::explore {

/// One fresh install, played move by move in a process of its own.
class Player : Application::Listener {
 public:
  // The tags of what it tells the search. A move is told before it is made, in case that kills the process.
  static constexpr std::string_view kMoveBegun = "move";
  static constexpr std::string_view kSighting = "sighting";

  /// `coverage` may be null.
  Player(Playthrough& playthrough, Worker& worker, se::Coverage* coverage)
      : Listener(playthrough.application), _playthrough(playthrough), _worker(worker), _coverage(coverage) {}

  /// Plays until the first scene.
  void launch();
  /// For a move that the search knows already. False if it could not be made.
  bool repeat(const Move& move);
  /// The same, for one that the next sighting is to have.
  bool make(const Move& move);

  View look();
  /// The problems since the last call, and all else that the game has shown.
  Sighting takeNews();
  /// Empty if the screen cannot be painted.
  std::string takePicture();
  ComponentClasses listClasses() { return findComponentClasses(_application, *_coverage); }
  void tell(const Sighting& sighting) { _worker.send(kSighting, sighting); }

 private:
  void onStage(Application::Stage stage) override;
  se::Value call(const char* function, const se::ValueArray& arguments = {});
  void takeCoverage();

  Playthrough& _playthrough;
  Application& _application = _playthrough.application;
  Worker& _worker;
  se::Coverage* _coverage;
  Sighting _news;
  bool _hasHadInput = false;
};

}  // namespace jsb::explore
