#pragma once

#include "app/explore/Launch.h"
#include "app/play/Panels.h"

namespace jsb::play {

/// One install, played in a `Branch` at the requests of a `Timeline`, which says what each means.
class LiveGame {
 public:
  /// A line of the recording is told before it is performed, in case that kills the process.
  static constexpr std::string_view kLineTag = "line";
  /// Any more are dropped.
  static constexpr std::size_t kMostWaitingInputs = 256;

  /// The life of a trunk, each fork of which launches the game afresh. `folder` is theirs alone.
  static void serve(const explore::PlayOptions& options, const Game& game, const std::string& folder, Worker& worker);

 private:
  LiveGame(Playthrough& playthrough, Worker& worker, const Journal& journal)
      : _playthrough(playthrough), _worker(worker), _panels(playthrough, journal) {}

  /// Answers the request for the launch, and then all others.
  void answerRequests();
  nlohmann::json answer(const nlohmann::json& request);

  void takeInputs(const nlohmann::json& inputs);
  bool isBusy() const { return !_remainder.empty() || !_inputs.empty(); }
  /// Records the waiting inputs, up to the first that takes a frame.
  void beginAction();
  /// Frame for frame, this is what the written test does.
  void playFrame();
  void noteScene();
  void record(nlohmann::json line);

  nlohmann::json describeProgress();
  nlohmann::json look(const nlohmann::json& request);
  draw::Picture paint() { return _application.paint(_application.observer().collectScreen()); }

  Playthrough& _playthrough;
  Application& _application = _playthrough.application;
  Worker& _worker;
  Panels _panels;
  std::optional<Checkpoint> _checkpoint;
  std::deque<nlohmann::json> _inputs;
  /// What is left of the action that is under way, as js/hand.js gives it.
  std::string _remainder;
  bool _isRestarting = false;
  std::uint64_t _firstTick = 0;
  /// Those since the last line of the recording.
  std::uint64_t _idleFrames = 0;
  std::optional<std::string> _scene;
  /// Why the latest input came to nothing.
  std::string _notice;
};

}  // namespace jsb::play
