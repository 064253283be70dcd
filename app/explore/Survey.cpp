#include "app/explore/Survey.h"

namespace jsb::explore {
namespace {

constexpr std::uint64_t kMostStepsInAnOuting = 16;
constexpr double kWorthOfADullStep = 0.15;
/// Only a game that does not repeat itself has a round in which no outing finds its way back.
constexpr int kMostIdleRounds = 3;

enum class Errand { Untried, LongPlay, Lead, Browse };
constexpr std::array kRound{Errand::Untried, Errand::LongPlay, Errand::Lead, Errand::Browse,
                            Errand::Untried, Errand::Lead,     Errand::Lead, Errand::Browse};
constexpr std::size_t kLongPlayInARound = 1;

struct Outing {
  Outset outset;
  Lore::Manner manner;
  /// It ends after so many steps in a row that brought next to nothing.
  std::uint64_t patience;
  std::uint64_t steps = kMostStepsInAnOuting;
  std::uint32_t seed = 0;
  View start = {};
  std::vector<Finding> findings = {};
};

/// Some things come only after long play. So one outing in each round goes on where the last such one ended, until that
/// has long brought nothing. The next such play then gets twice the patience.
class LongPlay {
 public:
  /// Null if it must begin afresh.
  const Trail::Pointer& end() const { return _end; }

  void note(const Outing& outing, const Atlas& atlas) {
    const bool hasFound =
        std::ranges::any_of(outing.findings, [](const Finding& each) { return each.worth > kWorthOfAFind; });
    _dullOutings = hasFound ? 0 : _dullOutings + 1;
    const bool isOver = outing.findings.empty() || outing.findings.back().sighting.view.offers.empty() ||
                        outing.findings.back().trail->duration >= Trail::kLongest ||
                        atlas.isPlayedOut(outing.findings.back().sighting.view.scene);
    _end = isOver || _dullOutings >= _patience ? nullptr : outing.findings.back().trail;
    if (!_end && std::exchange(_dullOutings, 0) >= _patience) _patience *= 2;
  }

 private:
  static constexpr double kWorthOfAFind = 0.25;

  Trail::Pointer _end;
  std::uint64_t _dullOutings = 0;
  std::uint64_t _patience = 1;
};

/// Looks closer at what is new.
Lore::News examine(Lane& lane, Lore& lore, const View* from, Finding& finding, bool takesPictures) {
  Lore::News news = lore.learn(from, from != nullptr ? &from->offers[finding.offer] : nullptr, finding.sighting);
  finding.worth = news.worth;
  if (!news.hasScreen && !news.hasWords) return news;
  bool needsPicture = news.hasScreen;
  for (const nlohmann::json& blemish : finding.portrait.emplace(lane.portray()).blemishes)
    needsPicture |= lore.learnBlemish(blemish);
  lore.addFunctions(finding.portrait->functions);
  if (needsPicture && takesPictures) std::tie(finding.picture, finding.classes) = lane.takePicture();
  return news;
}

Outing planOuting(Errand errand, Atlas& atlas, const LongPlay& longPlay, std::mt19937& random) {
  using enum Lore::Manner;
  if (errand == Errand::LongPlay && longPlay.end()) return {{longPlay.end()}, Persistent, kMostStepsInAnOuting};
  if (errand == Errand::Untried) {
    if (Outset outset = atlas.chooseUntried(random); outset.trail) return {std::move(outset), Curious, 2};
  }
  if (errand == Errand::Browse) return {atlas.chooseStart(Curious, random), Curious, 3};
  Outset outset = atlas.chooseLead(random);
  if (!outset.trail) outset = atlas.chooseStart(Persistent, random);
  return {std::move(outset), Persistent, errand == Errand::LongPlay ? kMostStepsInAnOuting : 2};
}

void goOut(Lane& lane, Lore lore, Outing& outing, bool takesPictures) {
  auto [trail, label] = outing.outset;
  if (!lane.goTo(trail)) return;
  std::mt19937 random(outing.seed);
  View view = outing.start = lane.look().view;
  for (std::uint64_t dullSteps = 0; outing.findings.size() < outing.steps && dullSteps < outing.patience;) {
    if (view.offers.empty()) return;
    std::size_t offer = view.indexOf(label);
    if (offer == view.offers.size()) offer = lore.choose(view, outing.manner, random);
    Finding& finding = outing.findings.emplace_back(Finding{offer, {}, {}});
    finding.sighting = lane.step(offer, random(), lore.triesOf(view, view.offers[offer]));
    trail = finding.trail = Trail::after(trail, finding.sighting.moves, finding.sighting.problems);
    const Lore::News news = examine(lane, lore, &view, finding, takesPictures);
    const bool isPlay = lore.hasGameplay(view);
    const bool isAdvancing = !news.advances.empty() && (!isPlay || outing.manner == Lore::Manner::Persistent);
    dullSteps = news.worth < kWorthOfADullStep && !isAdvancing ? dullSteps + 1 : 0;
    label = "";
    if (isAdvancing && isPlay && view.offers[offer].kind != "button") label = view.offers[offer].label;
    // A value that is set on a form tells only once the form is sent.
    if (isAdvancing && !isPlay && finding.sighting.view.structure == view.structure)
      label = lore.chooseWayOut(view, random);
    if ((news.hasCode || news.hasScreen) && !finding.sighting.view.offers.empty()) lane.keepAndGoOn(trail);
    view = finding.sighting.view;
  }
  if (!view.offers.empty() && lane.distanceTo(trail) > 0) lane.keep(trail);
}

Finding findLaunch(Lane& lane, bool takesPictures) {
  Finding launch{0, lane.launch(), {}};
  launch.trail = Trail::after(nullptr, {}, launch.sighting.problems);
  Lore none;
  examine(lane, none, nullptr, launch, takesPictures);
  if (!launch.sighting.view.offers.empty()) lane.keep(launch.trail);
  return launch;
}

}  // namespace

std::size_t outingsInARound() { return kRound.size(); }

Atlas survey(std::list<Lane>& lanes, std::uint64_t steps, std::uint32_t seed, bool takesPictures,
             const std::function<bool(const Atlas&)>& goesOn) {
  Atlas atlas;
  atlas.learn(nullptr, {findLaunch(lanes.front(), takesPictures)});
  std::mt19937 random(seed);
  LongPlay longPlay;
  int idleRounds = 0;
  for (std::size_t round = 1;
       !atlas.screens.empty() && atlas.steps < steps && idleRounds < kMostIdleRounds && goesOn(atlas); ++round) {
    std::vector<Trail::Pointer> starts;
    std::vector<Outing> outings;
    // Rounds start small, since the first outings would all find the same.
    const std::size_t count = std::min((round + 1) / 2, kRound.size());
    for (std::uint64_t left = steps - atlas.steps; left > 0 && outings.size() < count; left -= outings.back().steps) {
      Outing& outing = outings.emplace_back(planOuting(kRound.at(outings.size()), atlas, longPlay, random));
      outing.steps = std::min(left, outing.steps);
      outing.seed = random();
      starts.push_back(outing.outset.trail);
    }
    shareAmong(lanes, starts, [&](Lane& lane, std::size_t at) { goOut(lane, atlas.lore, outings[at], takesPictures); });
    const std::uint64_t stepsBefore = atlas.steps;
    for (const Outing& outing : outings) atlas.learn(&outing.start, outing.findings);
    if (outings.size() > kLongPlayInARound) longPlay.note(outings[kLongPlayInARound], atlas);
    idleRounds = atlas.steps == stepsBefore ? idleRounds + 1 : 0;
  }
  return atlas;
}

}  // namespace jsb::explore
