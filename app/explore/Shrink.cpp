#include "app/explore/Shrink.h"

namespace jsb::explore {
namespace {

constexpr std::size_t kMostReplaysForAFailure = 80;
/// Fixed, so that the result does not depend on the number of cores.
constexpr std::size_t kReplaysAtOnce = 4;

void replay(const Route& route, Player& player) {
  player.launch();
  for (const Move& move : route) {
    if (!player.make(move)) return;
    const Sighting news = player.takeNews();
    player.tell(news);
    if (!news.problems.empty()) return;
  }
}

/// Takes the moves that were made, if they led to the same problem.
bool adopt(Atlas::Failure& failure, const std::vector<Sighting>& told) {
  if (told.empty() || told.back().problems.empty()) return false;
  if (identityOf(told.back().problems.front()) != identityOf(failure.problem)) return false;
  failure = {told.back().problems.front(), {}};
  for (const Sighting& each : told) std::ranges::copy(each.move, std::back_inserter(failure.route));
  return true;
}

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
  route.back() = {"wait", 0, {}, route.back().frames + kFramesOfAnyInput};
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

void shrink(Atlas::Failure& failure, const Outings& players, const std::function<bool()>& goesOn) {
  // Each replay of a hang would take as long as the hang.
  if (failure.route.empty() || failure.problem.kind == Problem::Kind::Stopped) return;
  std::size_t replays = 0;
  const auto adoptAny = [&](const std::vector<Route>& routes) {
    for (std::size_t first = 0; first < routes.size() && replays < kMostReplaysForAFailure && goesOn();
         first += kReplaysAtOnce) {
      std::vector<Outings::Outing> outings;
      for (std::size_t at = first; at < std::min(first + kReplaysAtOnce, routes.size()); ++at, ++replays)
        outings.emplace_back(std::bind_front(replay, routes[at]));
      const auto told = players.play(outings, Outings::Counting::Nothing);
      if (std::ranges::any_of(told, std::bind_front(adopt, std::ref(failure)))) return true;
    }
    return false;
  };
  adoptAny({withoutLastInput(failure.route)});
  for (std::ptrdiff_t length = std::ssize(failure.route) - 1; length > 0;) {
    if (!adoptAny(withoutRuns(failure.route, length))) length = length > 3 ? length / 2 : length - 1;
  }
  adoptAny(withoutWaits(failure.route));
}

}  // namespace jsb::explore
