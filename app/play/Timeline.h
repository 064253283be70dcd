#pragma once

#include "app/explore/Launch.h"
#include "app/play/Message.h"
#include "app/play/Recording.h"

namespace jsb::play {

/// The game as it is now, its recording, and checkpoints of both to go back to. The game has processes of its own, so
/// it may crash or hang and leave all that standing.
class Timeline {
 public:
  /// Checkpoints count at their full size, though they share much of it. The older, the further apart they are kept.
  static constexpr std::uint64_t kMostBytesKept = std::uint64_t{2} << 30;
  static constexpr std::size_t kMostKept = 20;
  static constexpr std::uint64_t kFramesBetweenMoments = 120;

  struct State {
    Recording recording;
    std::string scene;
    /// Whether some input has yet to be played.
    bool isBusy = false;
    /// Why it can be played no further; "" while it can.
    std::string end;
  };

  struct Moment {
    State state;
    std::shared_ptr<Branch> checkpoint;
    std::uint64_t bytes;
  };

  /// This process must have no other thread, and no socket that the game should not have.
  Timeline(const explore::PlayOptions& options, const Game& game);

  /// Installs the game afresh, and plays to where recordings begin. Throws a jsb::Error if an option cannot be used.
  void launch();
  /// Queues the inputs, and plays. If it `finishes`, it plays on until they are all made. Gives a notice for the user.
  std::string play(std::uint64_t frames, const std::vector<Message>& inputs, bool finishes);
  /// Parts of the page's view, as LiveGame::look gives them.
  nlohmann::json look(const nlohmann::json& request);
  /// To the latest moment that is not after that frame, or else to the launch. All that came later is forgotten.
  void goBackTo(std::uint64_t frame);

  const State& now() const { return _now; }
  /// The oldest first.
  const std::vector<Moment>& moments() const { return _moments; }
  /// Why there could be no checkpoint, the last time that one was due; otherwise "".
  const std::string& obstacle() const { return _obstacle; }

 private:
  /// Null if the game has died.
  nlohmann::json ask(const nlohmann::json& request, const Branch::Hearing& hear = nullptr);
  void takeProgress(const nlohmann::json& progress);
  void keepMoment();
  void thinOutMoments();

  const TemporaryFolder _folder;
  std::shared_ptr<Branch> _trunk;
  std::vector<Moment> _moments;
  std::shared_ptr<Branch> _playing;
  State _now;
  std::uint64_t _frameOfNextMoment = 0;
  std::string _obstacle;
};

}  // namespace jsb::play
