#include "app/explore/Judgement.h"

#include <boost/algorithm/string/join.hpp>

#include "runtime/base/Text.h"

namespace jsb::explore {
namespace {

/// A game may pass a logo and a loading screen by itself, and still never get under way.
constexpr std::size_t kMostScreensBeforePlay = 3;
constexpr std::uint64_t kMostIdleFrames = 7200;
/// As in js/player/moves.js.
constexpr std::string_view kRelaunchLabel = "launch again later";

/// A game that is left alone for as long as it was played.
struct IdleGame {
  IdleGame(const Atlas& atlas, Lane& lane) {
    if (!lane.goTo(atlas.screens.front().trail)) return;
    lane.make({{{}, static_cast<int>(std::min(atlas.longestPlay, kMostIdleFrames))}});
    functions = lane.look().functions;
    awaited = lane.portray().awaited;
  }

  /// Code that runs here too came of a timer, and not of the input that it followed. A library's does not count.
  bool explains(const FunctionsRun& run) {
    for (const auto& [script, starts] : run) {
      for (const auto& function : starts)
        if (BuildProfile::holdsGameClasses(script) && !functions[script][function.first]) return false;
    }
    return true;
  }

  FunctionsRun functions;
  std::vector<std::string> awaited;
};

std::string withClauses(std::string sentence, const std::vector<std::string>& clauses) {
  for (const std::string& clause : clauses) sentence += ", and " + clause;
  return sentence;
}

}  // namespace

void judgeReach(SearchResult& result, const SearchOptions& options, Lane& lane) {
  const Atlas& atlas = result.atlas;
  const auto fail = [&](const std::string& message) {
    options.filter.ignores(message) ? result.warnings.push_back("ignored error: " + message)
                                    : result.problems.push_back({Problem::Kind::MissedScene, message});
  };
  for (const std::string& scene : options.expectedScenes) {
    if (!atlas.scenes.contains(scene))
      fail(concat("the scene \"", scene, "\" was never reached; ",
                  atlas.scenes.empty() ? "no scene ran" : "the search found only " + boost::join(atlas.scenes, ", ")));
  }
  if (atlas.screens.empty()) {
    if (atlas.failures.empty())
      result.problems.push_back({Problem::Kind::Unplayed, "the game quit before it could be played"});
    if (!atlas.failures.empty()) result.warnings.emplace_back("nothing was played, since the game fails as it boots");
    return;
  }

  const std::size_t unreached = atlas.unreachedScenes().size();
  if (atlas.screens.size() == 1 || (atlas.screens.size() <= kMostScreensBeforePlay && unreached > 0)) {
    IdleGame idle(atlas, lane);
    if (atlas.screens.size() == 1)
      result.warnings.push_back(withClauses(
          "the search never left the first screen, in the scene " + atlas.screens.front().view.scene, idle.awaited));
    if (unreached > 0 && atlas.failures.empty() && idle.explains(atlas.functionsAfterInput))
      fail(withClauses(
          concat("no input ran any of the game's code, though the build lists ", countOf(unreached, "more scene")),
          idle.awaited));
  }
  for (std::size_t index = 0; atlas.screens.size() > 1 && index < atlas.screens.size(); ++index) {
    const Atlas::Screen& screen = atlas.screens[index];
    const auto isUntried = [&](const Offer& offer) {
      return offer.kind == "button" && !atlas.lore.hasTriedOn(screen.view, offer);
    };
    // Any screen can be left by closing the game.
    const auto isWayOut = [](const auto& exit) { return exit.first.first != kRelaunchLabel; };
    if (std::ranges::none_of(screen.exits, isWayOut) && std::ranges::none_of(screen.view.offers, isUntried) &&
        screen.outings > 0)
      result.warnings.push_back(
          withClauses(concat("nothing that was tried leaves screen ", index + 1, ", in the scene ", screen.view.scene),
                      screen.portrait.awaited));
  }
}

}  // namespace jsb::explore
