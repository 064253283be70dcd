#pragma once

#include "app/compare/Walk.h"

namespace jsb::compare {

/// An install of the old build, after some play.
struct Save {
  TemporaryFolder folder;
  std::uint64_t moves = 0;
};

/// From several depths, and with as many of the game's keys as can be. None if the game saves nothing.
std::list<Save> takeSaves(Build& old);

struct UpgradeFailure {
  Atlas::Failure failure;
  const Save* save;
  /// Those with which its test must play.
  explore::SearchOptions options;
};

/// Installs the new build over each save, takes the ways of `legs` to its screens, and explores a little. It gives the
/// failures that a fresh install is not known to have, nor the old build with the same save.
std::vector<UpgradeFailure> rehearseUpgrade(const std::list<Save>& saves, const Build& old, const Build& fresh,
                                            const std::list<Leg>& legs, const std::vector<Problem>& known);

}  // namespace jsb::compare
