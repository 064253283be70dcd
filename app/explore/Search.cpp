#include "app/explore/Search.h"

#include "app/explore/Shrink.h"
#include "host/Interrupts.h"
#include "runtime/base/Stopwatch.h"
#include "runtime/base/Text.h"

namespace jsb::explore {
namespace {

constexpr std::uint64_t kMovesInAnOuting = 12;
/// Rounds start small, since the first outings would all find the same.
constexpr std::uint64_t kMostOutingsInARound = 8;
/// Some screens come only after long play. So each round that finds none makes the outings twice as long, and fewer.
constexpr int kMostDoublings = 4;

Sighting sight(Player& player, const Atlas& atlas) {
  View view = player.look();
  Sighting sighting = player.takeNews();
  if (!view.structure.empty() && !atlas.knows(view)) {
    sighting.picture = player.takePicture();
    sighting.classes = player.listClasses();
  }
  sighting.view = std::move(view);
  player.tell(sighting);
  return sighting;
}

/// It runs in a process of its own, where `atlas` is a copy.
void goOut(Atlas& atlas, Atlas::Position position, std::uint64_t moves, std::mt19937 random, Player& player) {
  player.launch();
  for (const Move& move : position.route) player.repeat(move);
  Sighting sighting = sight(player, atlas);
  for (std::uint64_t made = 0; made < moves && atlas.learn(sighting, position) && position.screen; ++made) {
    player.make(atlas.chooseMove(*position.screen, sighting.view, random));
    sighting = sight(player, atlas);
  }
}

/// Makes up to `steps` moves, in rounds of outings. An outing replays the route to a known screen, and goes on from
/// there with what was known when its round began. So the result does not depend on how many play at once. `goesOn` is
/// asked after each round.
Atlas survey(const Outings& players, std::uint64_t steps, const std::function<bool(const Atlas&)>& goesOn) {
  Atlas atlas;
  std::mt19937 seeds(static_cast<std::uint32_t>(players.options.application.device.seed));
  int doublings = 0;
  for (std::uint64_t round = 1;; ++round) {
    std::vector<Atlas::Position> starts;
    std::vector<Outings::Outing> outings;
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
    const auto told = players.play(outings, Outings::Counting::Functions);
    for (std::size_t at = 0; at < told.size(); ++at) {
      for (const Sighting& sighting : told[at]) atlas.learn(sighting, starts[at]);
    }
    doublings = atlas.screens.size() > screensBefore ? 0 : std::min(doublings + 1, kMostDoublings);
    if (atlas.steps == stepsBefore || atlas.steps == steps || atlas.isWalledIn() || !goesOn(atlas)) return atlas;
  }
}

/// js/explorer.js writes them, in a VM that runs no game.
std::vector<std::string> writeTests(const std::vector<Atlas::Failure>& failures) {
  se::ScriptEngine engine;
  Application writer(engine, Game::mount("", {}), {});
  writer.start();
  std::vector<std::string> tests;
  for (const auto& [problem, route] : failures) {
    const se::Value moves(nlohmann::json(route).dump());
    const se::Value isFreeze(problem.kind == Problem::Kind::FrozenFrames);
    tests.push_back(
        writer.modules().call("explorer.js", "writeTest", {se::Value(problem.message), moves, isFreeze}).toString());
  }
  return tests;
}

}  // namespace

SearchResult search(const SearchOptions& options, const Game& game,
                    const std::function<void(const std::string&)>& show) {
  const Stopwatch spent;
  const auto goesOn = [&] {
    return pendingInterrupt() == 0 && (options.timeoutSeconds == 0 || spent.seconds() < options.timeoutSeconds);
  };
  const Outings players{options, game, options.jobs};
  SearchResult result;
  Atlas& atlas = result.atlas = survey(players, options.steps, [&](const Atlas& sofar) {
    show(sofar.describeReach());
    return goesOn();
  });
  const bool isCutShort = atlas.steps < options.steps && !goesOn();
  if (atlas.screens.empty() && atlas.failures.empty() && !isCutShort)
    atlas.failures.push_back({{Problem::Kind::Unplayed, "the game quit before it could be played"}, {}});
  for (Atlas::Failure& failure : atlas.failures) {
    show(concat("Shortening failure ", result.problems.size() + 1, " of ", atlas.failures.size()));
    shrink(failure, players, goesOn);
    result.problems.push_back(failure.problem);
  }
  show("");

  if (!atlas.failures.empty()) result.tests = writeTests(atlas.failures);
  result.device = game.phone.complete(options.application.device);
  result.phone = game.phone.describe(options.application.device);
  result.warnings = atlas.warnings();
  if (isCutShort)
    result.warnings.push_back(
        concat("the search was stopped after ", atlas.steps, " of ", countOf(options.steps, "step")));
  std::ranges::copy(options.filter.takeWarnings(), std::back_inserter(result.warnings));
  return result;
}

}  // namespace jsb::explore
