#pragma once

#include <list>

#include "app/explore/Player.h"

namespace jsb::explore {

/// One writable folder, and the processes that take turns to play in it: the one that plays now, and checkpoints.
/// A state is reached by forking the nearest checkpoint on its trail and replaying the rest, so what is kept decides
/// only how long that takes. Each call throws a jsb::Error if an option cannot be used.
class Lane {
 public:
  /// Checkpoints count at their full size, though they share much of it. The first to go are those that spare the
  /// shortest replay, for how long they have lain unused.
  static constexpr std::uint64_t kMostBytesKept = std::uint64_t{2} << 30;
  static constexpr std::size_t kMostKept = 40;

  /// This process must have no other thread. Once `limit` is false, each sighting is astray.
  Lane(const PlayOptions& options, const Game& game, std::function<bool()> limit);

  /// Installs the game afresh, and plays to where routes begin.
  Sighting launch();
  /// False if the trail's moves could not be made again.
  bool goTo(const Trail::Pointer& trail);
  /// How many frames that would replay.
  std::uint64_t distanceTo(const Trail::Pointer& trail) const;
  /// Leaves the game as a checkpoint, if it can be one. It must be at the end of this trail.
  void keep(const Trail::Pointer& trail);
  /// Likewise, unless a checkpoint is near, and a fork of it is played on.
  void keepAndGoOn(const Trail::Pointer& trail);

  // These need a game that is being played. One that dies gives a sighting of that, or else nothing.

  Sighting look() { return sight({{"do", "look"}}); }
  /// Tries an offer of the latest view, which has been tried so often before.
  Sighting step(std::size_t offer, std::uint32_t seed, int tries);
  /// It gives no view and no functions. If it `rewords`, a move that touches a button becomes a tap on it.
  Sighting make(const Route& moves, bool rewords = false) {
    return sight({{"do", "make"}, {"moves", moves}, {"rewords", rewords}});
  }
  /// The same, and then a look. Its view is empty if a move could not be made.
  Sighting makeAndLook(const Route& moves);
  Portrait portray();
  /// A JPEG, which is empty if the screen cannot be painted, and the classes that the game has defined.
  std::pair<std::string, ComponentClasses> takePicture();
  std::optional<Stats> measure(Stats::Choice choice);
  std::vector<Budgets::Part> partsOf(const std::string& figure);
  /// Draws so many of the game's random numbers. No trail leads to where it is afterwards.
  void shake(int count) { ask({{"do", "shake"}, {"count", count}}); }
  /// Copies the writable folder into an empty one, whose path ends in `/`.
  void copyInstallTo(const std::string& folder);

  const std::function<bool()> goesOn;
  /// Why there could be no checkpoint, the last time that was so.
  std::string obstacle;

 private:
  struct Kept {
    Trail::Pointer trail;
    std::shared_ptr<Branch> branch;
    std::uint64_t bytes;
  };

  Ending ask(const nlohmann::json& request, const Branch::Hearing& hear = nullptr);
  Sighting sight(const nlohmann::json& request);
  std::list<Kept>::const_iterator findNearest(const Trail* trail) const;
  std::list<Kept>::const_iterator findLeastMissed() const;

  const TemporaryFolder _folder;
  std::shared_ptr<Branch> _trunk;
  /// The one used last comes first.
  std::list<Kept> _kept;
  std::shared_ptr<Branch> _playing;
};

/// Does `work` for each index of `starts`, on all the lanes at once. A lane that is free takes the start that is
/// nearest to it. Throws what `work` throws.
void shareAmong(std::list<Lane>& lanes, const std::vector<Trail::Pointer>& starts,
                const std::function<void(Lane&, std::size_t index)>& work);

}  // namespace jsb::explore
