#include "app/explore/Search.h"

#include "app/explore/Judgement.h"
#include "app/explore/Leaks.h"
#include "app/explore/Shrink.h"
#include "app/explore/Survey.h"
#include "host/Interrupts.h"
#include "runtime/base/Stopwatch.h"
#include "runtime/base/Text.h"

namespace jsb::explore {
namespace {

/// All that needs the game's processes, which end with it.
SearchResult playThrough(const SearchOptions& options, const Game& game, const Show& show) {
  std::list<Lane> lanes = openLanes(options, game, limitTo(options.timeoutSeconds));
  SearchResult result = surveyAndJudge(lanes, options, true, show);
  Atlas& atlas = result.atlas;
  show("Looking for leaks");
  std::ranges::move(findLeaks(atlas, lanes), std::back_inserter(result.warnings));
  if (!atlas.failures.empty()) show("Shortening " + countOf(atlas.failures.size(), "failure"));
  shrinkFailures(atlas.failures, atlas, lanes);
  show("");
  const auto hindered = std::ranges::find_if(lanes, [](const Lane& lane) { return !lane.obstacle.empty(); });
  if (hindered != lanes.end())
    result.warnings.push_back("the search replayed routes in the place of checkpoints, since " + hindered->obstacle);
  return result;
}

}  // namespace

std::function<bool()> limitTo(double seconds) {
  return
      [seconds, spent = Stopwatch()] { return pendingInterrupt() == 0 && (seconds == 0 || spent.seconds() < seconds); };
}

std::list<Lane> openLanes(const SearchOptions& options, const Game& game, const std::function<bool()>& goesOn) {
  std::list<Lane> lanes;
  while (lanes.size() < std::min(options.jobs, outingsInARound())) lanes.emplace_back(options, game, goesOn);
  return lanes;
}

SearchResult surveyAndJudge(std::list<Lane>& lanes, const SearchOptions& options, bool takesPictures,
                            const Show& show) {
  const std::function<bool()>& goesOn = lanes.front().goesOn;
  SearchResult result;
  const Atlas& atlas = result.atlas =
      survey(lanes, options.steps, static_cast<std::uint32_t>(options.application.device.seed), takesPictures,
             [&](const Atlas& sofar) {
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
  return result;
}

void shrinkFailures(std::vector<Atlas::Failure>& failures, const Atlas& atlas, std::list<Lane>& lanes) {
  std::vector<Trail::Pointer> trails;
  std::ranges::transform(failures, std::back_inserter(trails), &Atlas::Failure::trail);
  shareAmong(lanes, trails, [&](Lane& lane, std::size_t index) {
    Atlas::Failure& failure = failures[index];
    shrink(failure, failure.screen ? atlas.screens[*failure.screen].trail : nullptr, lane);
  });
}

WrittenTest TestWriter::write(const Atlas::Failure& failure, const SearchOptions& options) {
  const Problem& problem = failure.problem;
  const nlohmann::json facts{{"message", problem.message},
                             {"route", failure.trail->route()},
                             {"isFreeze", problem.kind == Problem::Kind::FrozenFrames},
                             {"expected", failure.expected},
                             {"start", options.importOfStart(options.outputFolder)}};
  const se::Value text(facts.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  WrittenTest test{_writer.modules().call("explorer.js", "writeTest", {text}).toString(), {}};
  for (const Problem& earlier : failure.trail->problems) {
    if (isSameFault(earlier, problem)) break;
    if (patternOf(earlier) != patternOf(problem)) test.ignoredErrors.push_back(patternOf(earlier));
  }
  return test;
}

SearchResult search(const SearchOptions& options, const Game& game, const Show& show) {
  SearchResult result = playThrough(options, game, show);
  const std::vector<Atlas::Failure>& failures = result.atlas.failures;
  std::ranges::transform(failures, std::inserter(result.problems, result.problems.begin()), &Atlas::Failure::problem);
  if (!failures.empty()) {
    TestWriter writer;
    for (const Atlas::Failure& failure : failures) result.tests.push_back(writer.write(failure, options));
  }
  result.device = game.phone.complete(options.application.device);
  result.phone = game.phone.describe(options.application.device);
  std::ranges::copy(options.filter.takeWarnings(), std::back_inserter(result.warnings));
  return result;
}

}  // namespace jsb::explore
