#include "app/explore/Search.h"

#include "app/explore/Judgement.h"
#include "app/explore/Shrink.h"
#include "app/explore/Survey.h"
#include "host/Interrupts.h"
#include "runtime/base/Stopwatch.h"
#include "runtime/base/Text.h"

namespace jsb::explore {
namespace {

void shrinkFailures(Atlas& atlas, std::list<Lane>& lanes) {
  std::vector<Trail::Pointer> trails;
  std::ranges::transform(atlas.failures, std::back_inserter(trails), &Atlas::Failure::trail);
  shareAmong(lanes, trails, [&](Lane& lane, std::size_t index) {
    Atlas::Failure& failure = atlas.failures[index];
    shrink(failure, failure.screen ? atlas.screens[*failure.screen].trail : nullptr, lane);
  });
}

std::string importOfStart(const SearchOptions& options) {
  if (options.startFile.empty()) return "";
  const std::string path = std::filesystem::relative(std::filesystem::absolute(options.startFile),
                                                     std::filesystem::absolute(options.outputFolder));
  return path.starts_with("../") ? path : "./" + path;
}

/// js/explorer.js writes them, in a VM that runs no game.
std::vector<WrittenTest> writeTests(const std::vector<Atlas::Failure>& failures, const std::string& start) {
  se::ScriptEngine engine;
  Application writer(engine, Game::mount("", {}), {});
  writer.start();
  std::vector<WrittenTest> tests;
  for (const Atlas::Failure& failure : failures) {
    const nlohmann::json facts{{"message", failure.problem.message},
                               {"route", failure.trail->route()},
                               {"isFreeze", failure.problem.kind == Problem::Kind::FrozenFrames},
                               {"start", start}};
    const se::Value text(facts.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    WrittenTest& test = tests.emplace_back();
    test.code = writer.modules().call("explorer.js", "writeTest", {text}).toString();
    if (const Trail::Pointer& before = failure.trail->before)
      std::ranges::transform(before->problems, std::back_inserter(test.ignoredErrors), patternOf);
  }
  return tests;
}

/// All that needs the game's processes, which end with it.
SearchResult playThrough(const SearchOptions& options, const Game& game,
                         const std::function<void(const std::string&)>& show) {
  const Stopwatch spent;
  const auto goesOn = [&] {
    return pendingInterrupt() == 0 && (options.timeoutSeconds == 0 || spent.seconds() < options.timeoutSeconds);
  };
  std::list<Lane> lanes;
  while (lanes.size() < std::min(options.jobs, outingsInARound())) lanes.emplace_back(options, game, goesOn);

  SearchResult result;
  Atlas& atlas = result.atlas = survey(
      lanes, options.steps, static_cast<std::uint32_t>(options.application.device.seed), [&](const Atlas& sofar) {
        show(sofar.describeReach());
        return goesOn();
      });
  for (const auto& warning : atlas.warnings) result.warnings.push_back(warning.second);
  for (const Atlas::Blemish& blemish : atlas.blemishes) result.warnings.push_back(blemish.facts.at("message"));
  if (goesOn()) judgeReach(result, options, lanes.front());
  const std::string progress = concat(atlas.steps, " of ", countOf(options.steps, "step"));
  if (pendingInterrupt() != 0) {
    result.warnings.push_back("the search was stopped after " + progress);
  } else if (!goesOn()) {
    result.problems = {{Problem::Kind::Stopped, concat("timeout: the search was stopped after ", options.timeoutSeconds,
                                                       " s, at ", progress, " (see --timeout and --steps)")}};
  } else if (!atlas.screens.empty() && atlas.steps < options.steps) {
    result.problems.push_back(
        {Problem::Kind::Unplayed, concat("the search ended after ", progress,
                                         ", since the game does not repeat itself when a route is played again")});
  }

  if (!atlas.failures.empty()) show("Shortening " + countOf(atlas.failures.size(), "failure"));
  shrinkFailures(atlas, lanes);
  show("");
  const auto hindered = std::ranges::find_if(lanes, [](const Lane& lane) { return !lane.obstacle.empty(); });
  if (hindered != lanes.end())
    result.warnings.push_back("the search replayed routes in the place of checkpoints, since " + hindered->obstacle);
  return result;
}

}  // namespace

SearchResult search(const SearchOptions& options, const Game& game,
                    const std::function<void(const std::string&)>& show) {
  SearchResult result = playThrough(options, game, show);
  const std::vector<Atlas::Failure>& failures = result.atlas.failures;
  std::ranges::transform(failures, std::inserter(result.problems, result.problems.begin()), &Atlas::Failure::problem);
  if (!failures.empty()) result.tests = writeTests(failures, importOfStart(options));
  result.device = game.phone.complete(options.application.device);
  result.phone = game.phone.describe(options.application.device);
  std::ranges::copy(options.filter.takeWarnings(), std::back_inserter(result.warnings));
  return result;
}

}  // namespace jsb::explore
