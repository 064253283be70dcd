#include "app/explore/Shrink.h"

namespace jsb::explore {
namespace {

/// For one failure. Each attempt counts its new frames, and some for its fork, so no checkpoint has a say in the
/// result.
constexpr std::int64_t kFramesToSpend = 12'000;
constexpr std::int64_t kFramesOfAnAttempt = 150;

class Shrinker {
 public:
  Shrinker(Atlas::Failure& failure, Lane& lane) : _failure(failure), _lane(lane) {}

  void run(const Trail::Pointer& shortcut) {
    const Trail::Pointer found = _failure.trail;
    Trail::Pointer launch = found;
    while (launch->before) launch = launch->before;
    const bool isShortcut = shortcut && shortcut->duration < found->before->duration;
    // From here on the trail has one move in each part.
    if (!(isShortcut && attempt(launch, joined(shortcut->route(), found->moves)))) {
      _framesLeft += static_cast<std::int64_t>(found->duration) + kFramesOfAnAttempt;
      if (!attempt(launch, found->route())) return;
    }
    const bool needsNoLastInput = _failure.trail->moves.front().actions.empty() || waitFrom(parts().size() - 2);
    if (needsNoLastInput && parts().size() > 2 && !waitFrom(0) && shortcut) waitFrom(shortcut->route().size());
    for (std::size_t length = parts().size() - 2; length > 0; length = length > 3 ? length / 2 : length - 1)
      dropRuns(length);
    _framesLeft = std::max<std::int64_t>(_framesLeft, 0) + kFramesToSpend / 4;
    reword();
    dropWaits();
  }

 private:
  static Route joined(Route first, const Route& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
  }

  /// The launch, and then the trail after each move.
  std::vector<Trail::Pointer> parts() const {
    std::vector<Trail::Pointer> all;
    for (Trail::Pointer part = _failure.trail; part; part = part->before) all.push_back(part);
    std::ranges::reverse(all);
    return all;
  }

  /// Takes the moves that were made, if they led to the same fault, and past no more others than before.
  bool attempt(Trail::Pointer trail, const Route& moves, bool rewords = false) {
    if (_framesLeft <= 0) return false;
    _framesLeft -= kFramesOfAnAttempt;
    if (!_lane.goTo(trail)) return false;
    for (const Move& move : moves) {
      _framesLeft -= static_cast<std::int64_t>(durationOf({move}));
      const Sighting sighting = _lane.make({move}, rewords && &move == &moves.front());
      if (sighting.isAstray) return false;
      trail = Trail::after(trail, sighting.moves, sighting.problems);
      if (const Problem* problem = trail->newProblem(); problem != nullptr && isSameFault(*problem, _failure.problem)) {
        std::tie(_failure.problem, _failure.trail) = std::pair(*problem, trail);
        return true;
      }
      if (trail->problems.size() > _failure.trail->before->problems.size()) return false;
    }
    return false;
  }

  /// A fault that time alone brings needs no input after so many moves, only the frames that it took.
  bool waitFrom(std::size_t count) {
    if (count + 1 >= parts().size()) return false;
    const Trail::Pointer from = parts()[count];
    const std::uint64_t frames = _failure.trail->duration - from->duration;
    return frames < kFramesToSpend / 4 && attempt(from, {{{}, static_cast<int>(frames + frames / 8)}});
  }

  /// A tap on a locator reads better than a gesture on points, and outlasts a new layout.
  void reword() {
    for (std::ptrdiff_t at = 0; at + 1 < std::ssize(parts()); ++at) {
      const Route route = _failure.trail->route();
      const auto hasPoint = [](const nlohmann::json& action) {
        return action.contains("target") || action.contains("to");
      };
      if (std::ranges::any_of(route[at].actions, hasPoint))
        attempt(parts()[at], Route(route.begin() + at, route.end()), true);
    }
  }

  /// Each run of that many moves in turn, from the end, where an attempt is cheapest. The last move stays.
  void dropRuns(std::size_t length) {
    for (std::size_t end = parts().size() - 2; end >= length;) {
      const Route route = _failure.trail->route();
      const bool isDropped =
          attempt(parts()[end - length], Route(route.begin() + static_cast<std::ptrdiff_t>(end), route.end()));
      end = std::min(end - (isDropped ? length : (length + 1) / 2), parts().size() - 2);
    }
  }

  /// No frames after the first moves: all of them, then ever fewer. A tap waits for its node by itself.
  void dropWaits() {
    const Route route = _failure.trail->route();
    for (std::size_t count = route.size(); count > 0; --count) {
      Route hasty = route;
      for (std::size_t at = 0; at < count; ++at) hasty[at].frames = 0;
      if (attempt(parts().front(), hasty)) return;
    }
  }

  Atlas::Failure& _failure;
  Lane& _lane;
  std::int64_t _framesLeft = kFramesToSpend;
};

}  // namespace

void shrink(Atlas::Failure& failure, const Trail::Pointer& shortcut, Lane& lane) {
  // Each replay of a hang would take as long as the hang.
  if (!failure.trail->moves.empty() && failure.problem.kind != Problem::Kind::Stopped)
    Shrinker(failure, lane).run(shortcut);
}

}  // namespace jsb::explore
