#include "app/explore/Atlas.h"

#include <algorithm>
#include <climits>

#include "runtime/base/Text.h"

namespace jsb::explore {

bool Atlas::addFunctions(const FunctionsRun& seen) {
  bool isAnyNew = false;
  for (const auto& [script, starts] : seen) {
    for (const auto& [start, hasRun] : starts) {
      bool& known = functions[script][start];
      isAnyNew |= hasRun && !known;
      known |= hasRun;
    }
  }
  return isAnyNew;
}

void Atlas::addFailure(const Problem& problem, const Route& route) {
  const auto known =
      std::ranges::find(failures, identityOf(problem), [](const Failure& each) { return identityOf(each.problem); });
  if (known == failures.end()) {
    failures.push_back({problem, route});
    _fatalMovesInARow = 0;
  } else if (route.size() < known->route.size()) {
    *known = {problem, route};
  }
}

std::size_t Atlas::addScreen(const Sighting& sighting, const Position& position) {
  const auto [entry, isNew] = _byStructure.emplace(sighting.view.structure, screens.size());
  if (isNew) screens.push_back({sighting.view, sighting.picture, position.route, position.screen});
  Screen& screen = screens[entry->second];
  if (position.screen && position.route.size() < screen.route.size()) {
    screen.route = position.route;
    screen.parent = position.screen;
  }
  return entry->second;
}

bool Atlas::learn(const Sighting& sighting, Position& position) {
  scenes.insert(sighting.scenes.begin(), sighting.scenes.end());
  _listedScenes.insert(sighting.view.listedScenes.begin(), sighting.view.listedScenes.end());
  for (const std::string& warning : sighting.warnings) _warnings.emplace(withoutDigits(warning), warning);
  classes.insert(sighting.classes.begin(), sighting.classes.end());
  const bool isFruitful = addFunctions(sighting.functions);
  position.route.insert(position.route.end(), sighting.move.begin(), sighting.move.end());
  const bool hasFailed = !sighting.problems.empty();
  // A test stops at its first error, so those that come with it would only repeat that test.
  if (hasFailed) addFailure(sighting.problems.front(), position.route);
  const bool goesOn = !hasFailed && !sighting.view.structure.empty();
  const std::optional<std::size_t> next = goesOn ? std::optional(addScreen(sighting, position)) : std::nullopt;
  if (position.screen && !sighting.move.empty()) {
    Screen& from = screens[*position.screen];
    const std::string& label = sighting.move.front().label;
    ++steps;
    _fatalMovesInARow = hasFailed ? _fatalMovesInARow + 1 : 0;
    ++from.tries[label];
    _fruitlessTries[{from.view.scene, label}] += isFruitful && goesOn ? 0 : 1;
    if (next != position.screen && !hasFailed) from.exits.emplace(label, next);
  }
  position.screen = next;
  return goesOn;
}

int Atlas::staleness(const Screen& screen, const Move& move) const {
  const auto countIn = [](const auto& counts, const auto& key) { return counts.contains(key) ? counts.at(key) : 0; };
  return move.cost + 6 * countIn(screen.tries, move.label) +
         3 * countIn(_fruitlessTries, std::pair(screen.view.scene, move.label));
}

const Move& Atlas::chooseMove(std::size_t screen, const View& view, std::mt19937& random) const {
  std::vector<const Move*> best;
  int least = INT_MAX;
  for (const Move& move : view.moves) {
    const int own = staleness(screens[screen], move);
    if (own < least) best.clear();
    if (own <= least) best.push_back(&move);
    least = std::min(least, own);
  }
  return *best[random() % best.size()];
}

std::size_t Atlas::chooseStart() {
  const auto chosen = std::ranges::min_element(screens, {}, [this](const Screen& screen) {
    int least = INT_MAX;
    for (const Move& move : screen.view.moves) least = std::min(least, staleness(screen, move));
    return least + screen.outings + _outingsInScene[screen.view.scene];
  });
  ++chosen->outings;
  ++_outingsInScene[chosen->view.scene];
  return chosen - screens.begin();
}

bool Atlas::isWalledIn() const {
  constexpr int kEnoughToTell = 24;
  return _fatalMovesInARow >= kEnoughToTell;
}

std::string Atlas::describeReach() const {
  return concat(countOf(steps, "step"), ", ", countOf(screens.size(), "screen"), ", ", countOf(scenes.size(), "scene"),
                ", ", countOf(failures.size(), "failure"));
}

std::vector<std::string> Atlas::warnings() const {
  std::vector<std::string> all;
  all.reserve(_warnings.size());
  for (const auto& warning : _warnings) all.push_back(warning.second);
  if (screens.empty() && !failures.empty()) all.emplace_back("nothing was played, since the game fails as it boots");
  if (isWalledIn()) all.emplace_back("the search ended early, since every move ran into a failure");
  for (std::size_t index = 0; screens.size() > 1 && index < screens.size(); ++index) {
    const Screen& screen = screens[index];
    const auto isTried = [&screen](const Move& move) { return screen.tries.contains(move.label); };
    if (screen.exits.empty() && std::ranges::all_of(screen.view.moves, isTried)) {
      all.push_back(concat("nothing that was tried leaves screen ", index + 1, ", in the scene ", screen.view.scene));
    }
  }
  return all;
}

std::vector<std::string> Atlas::unreachedScenes() const {
  std::vector<std::string> unreached;
  std::ranges::set_difference(_listedScenes, scenes, std::back_inserter(unreached));
  return unreached;
}

}  // namespace jsb::explore
