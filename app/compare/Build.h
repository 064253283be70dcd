#pragma once

#include "app/explore/Search.h"

namespace jsb::compare {

using explore::Atlas;
using explore::Lane;
using explore::Route;
using explore::Trail;

/// Where some moves have left a game.
struct Stand {
  bool isThere() const { return !sighting.view.structure.empty(); }

  /// It ends early if a move could not be made.
  Trail::Pointer trail;
  explore::Sighting sighting = {};
  explore::Portrait portrait = {};
  std::string picture = {};
  std::optional<Stats> stats = {};
};

/// One install of one of the two packages: its processes, and what is known of it.
class Build {
 public:
  /// This process must have no other thread.
  Build(explore::SearchOptions chosen, const Game& mounted, const std::function<bool()>& goesOn)
      : options(std::move(chosen)), game(mounted), lanes(explore::openLanes(options, game, goesOn)) {}

  // Each of these leaves the lane at the stand. Any thread may call them, with a lane of its own.

  /// Makes the moves at the end of one of its own trails.
  static Stand visit(Lane& lane, const Trail::Pointer& from, const Route& moves);
  /// Plays another build's trail from the launch.
  Stand follow(Lane& lane, const Trail::Pointer& foreign);

  /// Adds the problems and the scenes on the way to a stand to the atlas. `label` is that of the last offer.
  void record(const Stand& stand, std::optional<std::size_t> screen = {}, const std::string& label = "");
  /// Each different one that is known.
  std::vector<Atlas::Failure> failures() const;

  const explore::SearchOptions options;
  const Game& game;
  std::list<Lane> lanes;
  explore::SearchResult found;
  Atlas& atlas = found.atlas;

 private:
  std::mutex _remembering;
  /// Its own trails, by the foreign ones that have the same moves.
  std::map<Trail::Pointer, Trail::Pointer> _twins;
};

}  // namespace jsb::compare
