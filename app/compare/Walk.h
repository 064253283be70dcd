#pragma once

#include "app/compare/Build.h"

namespace jsb::compare {

/// One move from a screen of one build, made in both.
struct Leg {
  /// Whether the two games can differ only as their builds do. After play, one may have had better luck.
  bool isComparable() const;

  /// The leg before it. Null for the launch, and for a screen that takes play.
  const Leg* from = nullptr;
  /// Where it leads, in the atlas of the build that is walked.
  std::size_t screen = 0;
  std::string label = {};
  const Atlas::Way* way = nullptr;
  /// Whether only taps, keys and waits lead here from the launch.
  bool isByControls = false;
  /// Whether the other build came here by those same moves.
  bool isInStep = false;
  /// Whether it is the first to come to its screen, and so has pictures and costs.
  bool isFirst = false;
  Stand own = {};
  Stand other = {};
  /// The leg of an earlier walk that came here, if this walk goes on from it.
  const Leg* twin = nullptr;
};

/// Goes to each screen of `own` in both builds, by the fewest controls, or else by the search's own route. It takes
/// each exit too that the other's search did not find. A screen is passed over if an `earlier` walk, of the other
/// build, has come to it. Both builds record what they meet.
std::list<Leg> walk(Build& own, Build& other, const std::list<Leg>& earlier = {});

/// The labels of the moves that lead there, from the first that takes no play.
std::vector<std::string> labelsTo(const Leg& leg);

}  // namespace jsb::compare
