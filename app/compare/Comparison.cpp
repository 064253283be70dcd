#include "app/compare/Comparison.h"

#include "app/compare/Controls.h"
#include "app/compare/Problems.h"
#include "host/Interrupts.h"
#include "runtime/base/Text.h"

namespace jsb::compare {
namespace {

using ShowStage = std::function<void(const std::string&, const std::string&)>;

/// A regression that awaits its test.
struct Played {
  Atlas::Failure failure;
  explore::SearchOptions options;
  const Save* save = nullptr;
};

/// For problems that no route leads to. Two of one kind in the new build and one in the old leave one that is new.
void sortProblems(std::vector<Problem> before, const std::vector<Problem>& now, const char* foundBy,
                  Comparison& result) {
  for (const Problem& problem : now) {
    const auto like = std::ranges::find(before, signatureOf(problem), signatureOf);
    if (like == before.end() || problem.kind == Problem::Kind::Stopped) {
      result.regressions.push_back({problem, foundBy});
    } else {
      result.kept.push_back(problem);
      before.erase(like);
    }
  }
  std::ranges::move(before, std::back_inserter(result.mended));
}

void addChecks(const Check& old, const Check& fresh, Comparison& result) {
  sortProblems(old.problems, fresh.problems, "check", result);
  std::set<std::string> known;
  const auto signatureOfWarning = [](const std::string& text) {
    return signatureOf({Problem::Kind::BadAsset, text, {}, text});
  };
  std::ranges::transform(old.warnings, std::inserter(known, known.end()), signatureOfWarning);
  std::ranges::copy_if(fresh.warnings, std::back_inserter(result.warnings),
                       [&](const std::string& warning) { return !known.contains(signatureOfWarning(warning)); });
  if (old.sizes && fresh.sizes) result.sizes = findSizeChanges(*old.sizes, *fresh.sizes);
}

/// What a search that came nowhere cannot show.
void warnOfLittleReach(const Build& fresh, Comparison& result) {
  if (fresh.atlas.screens.empty())
    result.warnings.emplace_back("no play was compared, since the new build does not reach a screen");
  if (fresh.atlas.screens.size() == 1)
    result.warnings.emplace_back("only the first screen was compared, since the search never left it; see --start");
}

/// All that needs the games' processes, which end with it.
std::vector<Played> playBoth(Build& old, Build& fresh, Comparison& result, const ShowStage& show) {
  const auto explore = [&](Build& build, const std::string& stage) {
    show(stage, "");
    build.found =
        surveyAndJudge(build.lanes, build.options, false, [&](const std::string& line) { show(stage, line); });
    return build.atlas.describeReach();
  };
  result.reach[0] = explore(old, "Exploring the old build");
  result.saves = takeSaves(old);
  result.reach[1] = explore(fresh, "Exploring the new build");
  warnOfLittleReach(fresh, result);

  show("Playing each build's routes on the other", "");
  const std::list<Leg> ofOld = walk(old, fresh);
  const std::list<Leg> ofFresh = walk(fresh, old, ofOld);
  result.screens = findScreenChanges(ofOld, ofFresh, old.atlas, fresh.atlas);
  SortedFailures sorted = sortFailures(old, fresh);
  std::vector<Played> played;
  std::vector<Problem> known = sorted.kept;
  for (const Atlas::Failure& failure : sorted.added) {
    played.push_back({failure, fresh.options});
    known.push_back(failure.problem);
  }
  for (const Atlas::Failure& failure : findBrokenControls(ofOld, old, fresh, result.warnings)) {
    if (fresh.options.filter.ignores(failure.problem.message)) {
      result.warnings.push_back("ignored error: " + failure.problem.message);
    } else {
      played.push_back({failure, fresh.options});
    }
  }

  if (!result.saves.empty()) show("Installing the new build over " + countOf(result.saves.size(), "save"), "");
  std::list<Leg> ways = ofOld;
  ways.insert(ways.end(), ofFresh.begin(), ofFresh.end());
  for (UpgradeFailure& upgraded : rehearseUpgrade(result.saves, old, fresh, ways, known))
    played.push_back({std::move(upgraded.failure), std::move(upgraded.options), upgraded.save});

  // What was cut short would show differences that are not there.
  if (!fresh.lanes.front().goesOn()) return result.screens.clear(), std::vector<Played>();
  sortProblems(old.found.problems, fresh.found.problems, "play", result);
  std::ranges::move(sorted.kept, std::back_inserter(result.kept));
  std::ranges::move(sorted.mended, std::back_inserter(result.mended));
  return played;
}

}  // namespace

Comparison compareBuilds(ComparisonOptions& options, const ShowStage& show) {
  const std::function<bool()> goesOn = explore::limitTo(options.timeoutSeconds);
  explore::SearchOptions ofOld = options;
  ofOld.package = options.oldPackage;
  // These are demands on the new build, whatever the old one did.
  ofOld.expectedScenes = {};
  ofOld.application.budgets = {};
  const Game oldGame = ofOld.openToPlay();
  const Game freshGame = options.openToPlay();

  Comparison result;
  result.device = freshGame.phone.complete(options.application.device);
  result.phone = freshGame.phone.describe(options.application.device);
  if (oldGame.phone.complete(ofOld.application.device).asChanges() != result.device->asChanges())
    result.warnings.push_back("the old build asks for another phone: " +
                              oldGame.phone.describe(ofOld.application.device));
  show("Checking both builds", "");
  const auto [oldCheck, freshCheck] = checkBoth(ofOld, options);
  if (goesOn()) addChecks(oldCheck, freshCheck, result);
  std::vector<Played> played;
  {
    Build old(ofOld, oldGame, goesOn);
    Build fresh(options, freshGame, goesOn);
    played = playBoth(old, fresh, result, show);
    if (!goesOn() && pendingInterrupt() == 0) {
      result.problems.push_back(
          {Problem::Kind::Stopped, concat("timeout: the comparison was stopped after ", options.timeoutSeconds,
                                          " s (see --timeout and --steps)")});
    }
  }
  if (!played.empty()) {
    explore::TestWriter writer;
    for (const auto& [failure, own, save] : played)
      result.regressions.push_back(
          {failure.problem, save != nullptr ? "upgrade" : "play", failure.node, writer.write(failure, own), save});
  }
  std::ranges::transform(result.regressions, std::inserter(result.problems, result.problems.begin()),
                         &Regression::problem);
  for (const ScreenChange& screen : result.screens) {
    for (const std::string& warning : screen.warnings)
      if (std::ranges::count(result.warnings, warning) == 0) result.warnings.push_back(warning);
  }
  std::ranges::copy(options.filter.takeWarnings(), std::back_inserter(result.warnings));
  return result;
}

}  // namespace jsb::compare
