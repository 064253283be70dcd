#include "app/explore/Atlas.h"

#include <algorithm>
#include <span>

#include "runtime/base/Text.h"

namespace jsb::explore {
namespace {

constexpr double kPromiseOfGameplay = 10;
constexpr std::size_t kMostStarts = 2000;
/// It may have to be played again.
constexpr std::uint64_t kMostFramesToASave = 15'000;

void addExit(Atlas::Screen& screen, const Offer& offer, std::optional<std::size_t> target, const Route& moves) {
  const auto [known, isNew] = screen.exits.try_emplace({offer.label, target}, Atlas::Way{offer.kind, moves});
  if (durationOf(moves) < durationOf(known->second.moves)) known->second.moves = moves;
}

}  // namespace

void Atlas::addFailures(const Finding& finding, std::optional<std::size_t> screen, const std::string& label) {
  const Trail& trail = *finding.trail;
  const Sighting& sighting = finding.sighting;
  const auto lengthOf = [](const Failure& failure) {
    return std::pair(failure.trail->before ? failure.trail->before->problems.size() : 0, failure.trail->duration);
  };
  for (const Problem& problem : std::span(trail.problems).subspan(trail.before ? trail.before->problems.size() : 0)) {
    const auto isIt = [&](const Problem& other) { return isSameFault(other, problem); };
    const std::size_t index = std::ranges::find_if(sighting.problems, isIt) - sighting.problems.begin();
    const Failure found{problem, finding.trail, index < sighting.nodes.size() ? sighting.nodes[index] : "", screen,
                        label};
    // A test stops at its first error, so those that come with it would only repeat that test.
    std::vector<Failure>& list = &problem == trail.newProblem() ? failures : companions;
    const auto known = std::ranges::find_if(list, isIt, &Failure::problem);
    if (known == list.end()) {
      list.push_back(found);
    } else if (lengthOf(found) < lengthOf(*known)) {
      *known = found;
    }
  }
}

std::optional<std::size_t> Atlas::findScreen(const std::string& structure) const {
  const auto known = _byStructure.find(structure);
  return known != _byStructure.end() ? std::optional(known->second) : std::nullopt;
}

std::size_t Atlas::addScreen(const Finding& finding) {
  const View& view = finding.sighting.view;
  const auto [entry, isNew] = _byStructure.emplace(view.structure, screens.size());
  if (isNew) screens.push_back({view, finding.portrait.value_or(Portrait()), finding.picture, finding.trail});
  Screen& screen = screens[entry->second];
  if (finding.trail->duration < screen.trail->duration) screen.trail = finding.trail;
  return entry->second;
}

void Atlas::addPortrait(const Finding& finding, std::size_t screen) {
  classes.insert(finding.classes.begin(), finding.classes.end());
  if (!finding.portrait) return;
  lore.addFunctions(finding.portrait->functions);
  _listedScenes.insert(finding.portrait->listedScenes.begin(), finding.portrait->listedScenes.end());
  for (const nlohmann::json& blemish : finding.portrait->blemishes) {
    if (lore.learnBlemish(blemish))
      blemishes.push_back({blemish, screen, finding.picture == screens[screen].picture ? "" : finding.picture});
  }
}

void Atlas::addEffort(const View& from, const Offer& offer, const Sighting& sighting, const Lore::News& news) {
  Effort& effort = _effortsInScene[from.scene];
  effort.idleSteps = news.hasCode ? effort.idleSteps / 4 : effort.idleSteps + 1;
  effort.isPassed |= offer.kind != "button" && !sighting.view.scene.empty() && !scenes.contains(sighting.view.scene);
}

void Atlas::learn(const View* start, const std::vector<Finding>& findings) {
  const View* from = start;
  double momentum = 0;
  for (const Finding& finding : findings) {
    const Sighting& sighting = finding.sighting;
    const Offer* offer = from != nullptr ? &from->offers.at(finding.offer) : nullptr;
    // A game that does not repeat itself may show another screen after a replay.
    const auto before = from != nullptr ? findScreen(from->structure) : std::nullopt;
    for (const auto& [script, starts] : offer != nullptr && offer->isInput() ? sighting.functions : FunctionsRun()) {
      for (const auto& [start, hasRun] : starts)
        if (hasRun && !lore.functions[script][start]) functionsAfterInput[script][start] = true;
    }
    const Lore::News news = lore.learn(from, offer, sighting);
    if (offer != nullptr) addEffort(*from, *offer, sighting, news);
    if (offer == nullptr) launch = finding.trail;
    steps += offer != nullptr ? 1 : 0;
    moves += sighting.moves.size();
    longestPlay = std::max(longestPlay, finding.trail->duration);
    scenes.insert(sighting.scenes.begin(), sighting.scenes.end());
    for (const std::string& warning : sighting.warnings) warnings.emplace(withoutDigits(warning), warning);
    addFailures(finding, before, offer != nullptr ? offer->label : "");
    if (before && sighting.hasQuit) addExit(screens[*before], *offer, std::nullopt, sighting.moves);
    if (sighting.view.structure.empty()) return;

    const std::size_t screen = addScreen(finding);
    addPortrait(finding, screen);
    if (before && screen != *before) addExit(screens[*before], *offer, screen, sighting.moves);
    Trail::Pointer& longest = saves[sighting.view.saves];
    if (!longest || (longest->duration < finding.trail->duration && finding.trail->duration < kMostFramesToASave))
      longest = finding.trail;
    momentum = 0.7 * momentum + 0.3 * news.worth;
    const bool isEnd = &finding == &findings.back();
    const double interest = news.worth + (isEnd ? momentum : 0);
    if ((interest > 0 || _starts.empty()) && finding.trail->duration < Trail::kLongest)
      _starts.push_back({finding.trail, screen, interest});
    for (const std::uint32_t subject : news.advances)
      if (offer != nullptr && finding.trail->duration < Trail::kLongest)
        _leads[subject] = {{finding.trail, offer->label}, screen};
    from = &sighting.view;
  }
}

Outset Atlas::chooseStart(Lore::Manner manner, std::mt19937& random) {
  if (_starts.size() > kMostStarts) {
    std::ranges::stable_sort(_starts, std::greater(),
                             [](const Start& start) { return start.interest / (1 + start.outings); });
    _starts.resize(kMostStarts / 2);
  }
  std::vector<double> promises;
  promises.reserve(screens.size());
  for (const Screen& screen : screens) {
    const bool isWanted = manner == Lore::Manner::Persistent && lore.hasGameplay(screen.view);
    promises.push_back(lore.promiseOf(screen.view) + (isWanted ? kPromiseOfGameplay : 0));
  }
  Start* best = nullptr;
  double most = -1;
  for (Start& start : _starts) {
    const Screen& screen = screens[start.screen];
    // A game that has met a fault may be broken, and what is found there is harder to act on.
    const double soundness = start.trail->problems.empty() ? 1 : 0.7;
    const double crowding = std::sqrt(1 + screen.outings) / std::sqrt(freshnessOf(screen.view.scene));
    const double score = (0.5 + shareFrom(random)) * soundness * (start.interest + 0.3) *
                         (promises[start.screen] + 0.15) / (1 + start.outings) / crowding;
    if (score > most) std::tie(most, best) = std::pair(score, &start);
  }
  ++best->outings;
  ++screens[best->screen].outings;
  ++_effortsInScene[screens[best->screen].view.scene].idleSteps;
  return {best->trail};
}

bool Atlas::isPlayedOut(const std::string& scene) const {
  const double freshness = freshnessOf(scene);
  return std::ranges::any_of(screens, [&](const Screen& screen) {
    return freshnessOf(screen.view.scene) > 2 * freshness && lore.hasGameplay(screen.view);
  });
}

Outset Atlas::chooseUntried(std::mt19937& random) {
  constexpr double kMostCost = 5;
  Screen* best = nullptr;
  std::string label;
  double most = -1;
  for (Screen& screen : screens) {
    for (const Offer& offer : screen.view.offers) {
      if (offer.cost > kMostCost || lore.triesOf(screen.view, offer) > 0 ||
          _assigned.contains({screen.view.scene, offer.label}))
        continue;
      const double score = (0.5 + shareFrom(random)) * (offer.kind == "button" ? 2 : 1) / offer.cost;
      if (score > most) std::tie(most, best, label) = std::tuple(score, &screen, offer.label);
    }
  }
  if (best == nullptr) return {};
  ++best->outings;
  _assigned.emplace(best->view.scene, label);
  return {best->trail, label};
}

Outset Atlas::chooseLead(std::mt19937& random) {
  const Lead* best = nullptr;
  double most = -1;
  for (const auto& [subject, lead] : _leads) {
    const View& view = screens[lead.screen].view;
    const double score =
        (0.3 + shareFrom(random)) * (lore.hasGameplay(view) ? 1 : 0.5) * freshnessOf(view.scene) / (1 + lead.outings);
    if (score > most) std::tie(most, best) = std::pair(score, &lead);
  }
  if (best == nullptr) return {};
  const Lead chosen = *best;
  const View& view = screens[chosen.screen].view;
  for (auto& [subject, lead] : _leads) lead.outings += lead.outset.trail == chosen.outset.trail ? 1 : 0;
  ++_effortsInScene[view.scene].idleSteps;
  // The game may be as good as lost there, or need something else next.
  if (chosen.outings % 3 == 2) return {chosen.outset.trail->before, chosen.outset.label};
  return {chosen.outset.trail, chosen.outings % 3 == 0 || !lore.hasGameplay(view) ? chosen.outset.label : ""};
}

double Atlas::freshnessOf(const std::string& scene) const {
  constexpr double kStepsToHalve = 12;
  const auto found = _effortsInScene.find(scene);
  const Effort effort = found == _effortsInScene.end() ? Effort() : found->second;
  return kStepsToHalve / (kStepsToHalve + effort.idleSteps * (effort.isPassed ? 6 : 1));
}

std::string Atlas::describeReach() const {
  const std::size_t unreached = unreachedScenes().size();
  return concat(countOf(steps, "step"), ", ", countOf(screens.size(), "screen"), ", ", scenes.size(), " of ",
                countOf(scenes.size() + unreached, "scene"), ", ", countOf(failures.size(), "failure"));
}

std::vector<std::string> Atlas::unreachedScenes() const {
  std::vector<std::string> unreached;
  std::ranges::set_difference(_listedScenes, scenes, std::back_inserter(unreached));
  return unreached;
}

}  // namespace jsb::explore
