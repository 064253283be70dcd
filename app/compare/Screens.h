#pragma once

#include "app/compare/Walk.h"

namespace jsb::compare {

struct ScreenChange {
  struct Look {
    /// A JPEG, or "".
    std::string picture;
    std::optional<Stats> stats;
    /// Those that the other build does not show there.
    std::vector<std::string> texts;
  };

  /// "came", "went" or "changed". One whose costs alone have moved is "alike".
  const char* kind() const;

  std::string scene;
  /// The labels of the moves that lead to it.
  std::vector<std::string> route;
  /// Whether play comes before those.
  bool takesPlay = false;
  std::optional<Look> before = {};
  std::optional<Look> after = {};
  /// The blemishes that only the new build has there.
  std::vector<std::string> warnings = {};
};

/// From the walk of each build.
std::vector<ScreenChange> findScreenChanges(const std::list<Leg>& ofOld, const std::list<Leg>& ofFresh,
                                            const Atlas& old, const Atlas& fresh);

}  // namespace jsb::compare
