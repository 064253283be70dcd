#include "app/explore/Shrink.h"

namespace jsb::explore {
namespace {

constexpr std::size_t kMostReplaysForAFailure = 80;
/// Fixed, so that the result does not depend on the number of cores.
constexpr std::size_t kReplaysAtOnce = 4;

class Shrinker {
 public:
  Shrinker(Atlas::Failure& failure, const Crew& crew, const std::function<bool()>& goesOn)
      : _failure(failure), _crew(crew), _goesOn(goesOn) {}

  /// Takes the first of the routes that leads to the fault.
  bool adoptAny(const std::vector<Route>& routes) {
    for (std::size_t first = 0; first < routes.size() && _replays < kMostReplaysForAFailure && _goesOn();
         first += kReplaysAtOnce) {
      std::vector<Crew::Outing> outings;
      for (std::size_t at = first; at < std::min(first + kReplaysAtOnce, routes.size()); ++at, ++_replays) {
        outings.emplace_back(std::bind_front(replay, routes[at]));
      }
      const auto told = _crew.run(outings, Crew::Counting::Nothing);
      for (std::size_t at = 0; at < told.size(); ++at) {
        if (adopt(routes[first + at], told[at])) return true;
      }
    }
    return false;
  }

 private:
  /// Tells one sighting before each move, and adds one with the first fault.
  static void replay(const Route& route, Player& player, const Crew::Tell& tell) {
    player.launch();
    for (const Move& move : route) {
      tell({});
      if (!player.make(move)) return;
      const Sighting news = player.takeNews();
      if (!news.faults.empty()) return tell(news);
    }
  }

  bool adopt(const Route& route, const std::vector<Sighting>& told) {
    if (told.empty() || told.back().faults.empty() || told.back().faults.front().identity != _failure.fault.identity)
      return false;
    const bool hasSurvived = !told.back().scenes.empty();
    _failure = {told.back().faults.front(),
                Route(route.begin(), route.begin() + std::ssize(told) - (hasSurvived ? 1 : 0))};
    return true;
  }

  Atlas::Failure& _failure;
  const Crew& _crew;
  const std::function<bool()>& _goesOn;
  std::size_t _replays = 0;
};

/// Each run of that many moves left out in turn. The last move stays, since the fault came with it.
std::vector<Route> withoutRuns(const Route& route, std::ptrdiff_t length) {
  std::vector<Route> routes;
  for (std::ptrdiff_t start = 0; start + length < std::ssize(route); start += (length + 1) / 2) {
    Route& shorter = routes.emplace_back(route);
    shorter.erase(shorter.begin() + start, shorter.begin() + start + length);
  }
  return routes;
}

/// A fault that time alone brings needs no last input, only the frames that it took.
Route withoutLastInput(Route route) {
  constexpr int kFramesOfAnyInput = 20;
  route.back() = {"wait", "", 0, route.back().frames + kFramesOfAnyInput, nlohmann::json::object()};
  return route;
}

/// With no frames after the first moves: all of them, then ever fewer. A tap waits for its node by itself.
std::vector<Route> withoutWaits(const Route& route) {
  std::vector<Route> routes;
  for (std::size_t count = route.size(); count > 0; --count) {
    Route& hasty = routes.emplace_back(route);
    for (std::size_t at = 0; at < count; ++at) hasty[at].frames = 0;
  }
  return routes;
}

}  // namespace

void shrink(Atlas::Failure& failure, const Crew& crew, const std::function<bool()>& goesOn) {
  // Each replay of a hang would take as long as the hang.
  if (failure.route.empty() || failure.fault.message.starts_with("timeout: ")) return;
  Shrinker shrinker(failure, crew, goesOn);
  shrinker.adoptAny({withoutLastInput(failure.route)});
  for (std::ptrdiff_t length = std::ssize(failure.route) - 1; length > 0;) {
    if (!shrinker.adoptAny(withoutRuns(failure.route, length))) length = length > 3 ? length / 2 : length - 1;
  }
  shrinker.adoptAny(withoutWaits(failure.route));
}

}  // namespace jsb::explore
