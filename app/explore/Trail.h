#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "host/Problem.h"

// The ways from a fresh install to a state of the game, and the faults along them.
namespace jsb::explore {

struct Move {
  bool operator==(const Move&) const = default;

  /// As in js/player/actions.js. None for a wait.
  std::vector<nlohmann::json> actions;
  /// Those that are played afterwards.
  int frames = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Move, actions, frames)

using Route = std::vector<Move>;

/// About how many frames it takes, which is what a replay costs.
std::uint64_t durationOf(const Route& route);

/// A state of the game, known by the way to it. Trails share their beginnings, and never change.
struct Trail {
  using Pointer = std::shared_ptr<const Trail>;

  /// The search plays on from none that lasts longer, since nobody would wait for its test.
  static constexpr std::uint64_t kLongest = 60'000;

  /// With no trail before it, it is the launch.
  static Pointer after(Pointer before, Route moves, const std::vector<Problem>& problems);

  Route route() const;
  /// The first problem of its last moves that had not come earlier. Null if a test could not tell it from those.
  const Problem* newProblem() const;

  Pointer before;
  Route moves;
  std::uint64_t duration = 0;
  /// All that have come on the way, each once.
  std::vector<Problem> problems;
};

/// What is left of a message is the same whenever its cause comes.
std::string withoutDigits(std::string text);
/// Whether two problems have one cause, whatever numbers their messages have.
bool isSameFault(const Problem& first, const Problem& second);
/// For --ignore-error: it matches the problem, whatever numbers its message has.
std::string patternOf(const Problem& problem);

}  // namespace jsb::explore
