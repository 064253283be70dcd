#include "app/explore/Search.h"

namespace jsb::explore {
namespace {

constexpr std::uint64_t kMovesInAnOuting = 12;
/// Rounds start small, since the first outings would all find the same.
constexpr std::uint64_t kMostOutingsInARound = 8;
/// Some screens come only after long play. So each round that finds none makes the outings twice as long, and fewer.
constexpr int kMostDoublings = 4;

Sighting sight(Player& player, const Atlas& atlas, const std::vector<Move>& move) {
  View view = player.look();
  Sighting sighting = player.takeNews();
  sighting.move = move;
  if (!view.structure.empty() && !atlas.knows(view)) sighting.picture = player.takePicture();
  sighting.view = std::move(view);
  return sighting;
}

/// It runs in a process of its own, where `atlas` is a copy.
void goOut(Atlas& atlas, Atlas::Position position, std::uint64_t moves, std::mt19937 random, Player& player,
           const Crew::Tell& tell) {
  player.launch();
  for (const Move& move : position.route) player.make(move);
  Sighting sighting = sight(player, atlas, {});
  tell(sighting);
  for (std::uint64_t made = 0; made < moves && atlas.learn(sighting, position) && position.screen; ++made) {
    Sighting begun;
    begun.move = {atlas.chooseMove(*position.screen, sighting.view, random)};
    tell(begun);
    player.make(begun.move.front());
    tell(sighting = sight(player, atlas, begun.move));
  }
}

/// A move is told once before it is made, in case that kills the process, and once after.
void learnAll(Atlas& atlas, Atlas::Position position, const std::vector<Sighting>& told) {
  for (std::size_t at = 0; at < told.size(); ++at) {
    if (at % 2 == 0 || at + 1 == told.size()) atlas.learn(told[at], position);
  }
}

}  // namespace

Atlas search(const Crew& crew, std::uint64_t steps, std::uint32_t seed,
             const std::function<bool(const Atlas&)>& goesOn) {
  Atlas atlas;
  std::mt19937 seeds(seed);
  int doublings = 0;
  for (std::uint64_t round = 1;; ++round) {
    std::vector<Atlas::Position> starts;
    std::vector<Crew::Outing> outings;
    const std::uint64_t stepsBefore = atlas.steps;
    const std::size_t screensBefore = atlas.screens.size();
    const std::uint64_t count =
        std::max(std::min(round, kMostOutingsInARound) >> doublings, std::min<std::uint64_t>(round, 2));
    std::uint64_t left = steps - atlas.steps;
    do {
      starts.push_back({std::nullopt, atlas.screens.empty() ? Route() : atlas.screens[atlas.chooseStart()].route});
      const std::uint64_t moves = std::min(left, kMovesInAnOuting << doublings);
      outings.emplace_back(std::bind_front(goOut, std::ref(atlas), starts.back(), moves, std::mt19937(seeds())));
      left -= moves;
    } while (left > 0 && outings.size() < count);
    const auto told = crew.run(outings, Crew::Counting::Functions);
    for (std::size_t at = 0; at < told.size(); ++at) learnAll(atlas, starts[at], told[at]);
    doublings = atlas.screens.size() > screensBefore ? 0 : std::min(doublings + 1, kMostDoublings);
    if (atlas.steps == stepsBefore || atlas.steps == steps || atlas.isWalledIn() || !goesOn(atlas)) return atlas;
  }
}

}  // namespace jsb::explore
