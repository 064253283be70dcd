#pragma once

#include "app/explore/Launch.h"
#include "app/explore/Sighting.h"

namespace jsb::explore {

/// One install, played in a `Branch` at the requests of a `Lane`, which says what each means.
class Player : Application::Listener {
 public:
  /// A move is told before it is made, in case that kills the process.
  static constexpr std::string_view kMoveBegun = "move";

  /// The life of a trunk, each fork of which launches the game afresh. `folder` is theirs alone.
  static void serve(const PlayOptions& options, const Game& game, const std::string& folder, Worker& worker);

 private:
  Player(Playthrough& playthrough, Worker& worker, se::Coverage& coverage)
      : Listener(playthrough.application), _playthrough(playthrough), _worker(worker), _coverage(coverage) {}

  /// Answers the request for the launch, and then all others.
  void answerRequests();
  nlohmann::json answer(const nlohmann::json& request);

  void step(const nlohmann::json& request);
  /// False if it could not be made.
  bool make(Move move);
  View look();
  Portrait portray();
  nlohmann::json takePicture();
  /// Null if the engine cannot tell.
  nlohmann::json measure(const nlohmann::json& request);
  nlohmann::json rest();
  std::string findOwner(const Problem& problem);
  void takeCoverage();
  /// The moves and the problems since the last call, and all else that the game has shown.
  Sighting takeNews();

  void onStage(Application::Stage stage) override;
  void onScriptRead(const std::string& name, const std::string& source) override;
  se::Value call(const char* function, const se::ValueArray& arguments = {});

  Playthrough& _playthrough;
  Application& _application = _playthrough.application;
  Worker& _worker;
  se::Coverage& _coverage;
  std::optional<Checkpoint> _checkpoint;
  Sighting _news;
  /// The texts of the game's own scripts, by their paths.
  std::map<std::string, std::string> _ownScripts;
  /// Those that have yet to be searched for the inputs that they name, and what has been found.
  std::vector<std::string> _unsearchedScripts;
  std::set<std::string> _namedInputs;
  std::set<std::string> _problemsTold;
  std::size_t _warningsTold = 0;
  bool _hasHadInput = false;
};

}  // namespace jsb::explore
