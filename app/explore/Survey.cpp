#include "app/explore/Survey.h"

namespace jsb::explore {
namespace {

constexpr std::uint64_t kMostStepsInAnOuting = 16;
/// An outing ends after so many steps in a row that brought next to nothing.
constexpr int kMostDullSteps = 4;
constexpr double kWorthOfADullStep = 0.15;
/// Every second outing of a round is a persistent one, and this is the first of them.
constexpr std::size_t kLongPlayInARound = 1;
/// Only a game that does not repeat itself has a round in which no outing finds its way back.
constexpr int kMostIdleRounds = 3;

struct Outing {
  std::uint64_t steps;
  std::mt19937 random;
  Lore::Manner manner;
  View start = {};
  std::vector<Finding> findings = {};
};

/// Some things come only after long play. So one outing in each round goes on where the last such one ended, until that
/// has long brought nothing. The next such play then gets twice the patience.
class LongPlay {
 public:
  /// Null if it must begin afresh.
  const Trail::Pointer& end() const { return _end; }

  void note(const Outing& outing) {
    const bool hasFound =
        std::ranges::any_of(outing.findings, [](const Finding& each) { return each.worth > kWorthOfAFind; });
    _dullOutings = hasFound ? 0 : _dullOutings + 1;
    const bool isOver = outing.findings.empty() || outing.findings.back().sighting.view.offers.empty() ||
                        outing.findings.back().trail->duration >= Trail::kLongest;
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
Lore::News examine(Lane& lane, Lore& lore, const View* from, Finding& finding) {
  const Lore::News news = lore.learn(from, from != nullptr ? &from->offers[finding.offer] : nullptr, finding.sighting);
  finding.worth = news.worth;
  if (!news.hasScreen && !news.hasWords) return news;
  bool needsPicture = news.hasScreen;
  for (const nlohmann::json& blemish : finding.portrait.emplace(lane.portray()).blemishes)
    needsPicture |= lore.learnBlemish(blemish);
  lore.addFunctions(finding.portrait->functions);
  if (needsPicture) std::tie(finding.picture, finding.classes) = lane.takePicture();
  return news;
}

void goOut(Lane& lane, Lore lore, Trail::Pointer trail, Outing& outing) {
  if (!lane.goTo(trail)) return;
  View view = outing.start = lane.look().view;
  for (int dullSteps = 0; outing.findings.size() < outing.steps && dullSteps < kMostDullSteps;) {
    if (view.offers.empty()) return;
    Finding& finding = outing.findings.emplace_back(Finding{lore.choose(view, outing.manner, outing.random), {}, {}});
    finding.sighting = lane.step(finding.offer, outing.random(), lore.triesOf(view, view.offers[finding.offer]));
    trail = finding.trail = Trail::after(trail, finding.sighting.moves, finding.sighting.problems);
    const Lore::News news = examine(lane, lore, &view, finding);
    dullSteps = news.worth < kWorthOfADullStep && outing.manner == Lore::Manner::Curious ? dullSteps + 1 : 0;
    if ((news.hasCode || news.hasScreen) && !finding.sighting.view.offers.empty()) lane.keepAndGoOn(trail);
    view = finding.sighting.view;
  }
  if (!view.offers.empty() && lane.distanceTo(trail) > 0) lane.keep(trail);
}

Finding findLaunch(Lane& lane) {
  Finding launch{0, lane.launch(), {}};
  launch.trail = Trail::after(nullptr, {}, launch.sighting.problems);
  Lore none;
  examine(lane, none, nullptr, launch);
  if (!launch.sighting.view.offers.empty()) lane.keep(launch.trail);
  return launch;
}

}  // namespace

std::size_t outingsInARound(std::uint64_t steps) { return std::clamp<std::size_t>(steps / 250, 4, 8); }

Atlas survey(std::list<Lane>& lanes, std::uint64_t steps, std::uint32_t seed,
             const std::function<bool(const Atlas&)>& goesOn) {
  Atlas atlas;
  atlas.learn(nullptr, {findLaunch(lanes.front())});
  std::mt19937 random(seed);
  LongPlay longPlay;
  int idleRounds = 0;
  for (std::size_t round = 1;
       !atlas.screens.empty() && atlas.steps < steps && idleRounds < kMostIdleRounds && goesOn(atlas); ++round) {
    std::vector<Trail::Pointer> starts;
    std::vector<Outing> outings;
    // Rounds start small, since the first outings would all find the same.
    const std::size_t count = std::min((round + 1) / 2, outingsInARound(steps));
    for (std::uint64_t left = steps - atlas.steps; left > 0 && outings.size() < count; left -= outings.back().steps) {
      const Lore::Manner manner = outings.size() % 2 == 1 ? Lore::Manner::Persistent : Lore::Manner::Curious;
      const bool goesOnPlaying = outings.size() == kLongPlayInARound && longPlay.end();
      starts.push_back(goesOnPlaying ? longPlay.end() : atlas.chooseStart(manner, random));
      const bool isBrief = manner == Lore::Manner::Persistent && outings.size() != kLongPlayInARound;
      outings.push_back({std::min(left, kMostStepsInAnOuting / (isBrief ? 2 : 1)), std::mt19937(random()), manner});
    }
    shareAmong(lanes, starts, [&](Lane& lane, std::size_t at) { goOut(lane, atlas.lore, starts[at], outings[at]); });
    const std::uint64_t stepsBefore = atlas.steps;
    for (const Outing& outing : outings) atlas.learn(&outing.start, outing.findings);
    if (outings.size() > kLongPlayInARound) longPlay.note(outings[kLongPlayInARound]);
    idleRounds = atlas.steps == stepsBefore ? idleRounds + 1 : 0;
  }
  return atlas;
}

}  // namespace jsb::explore
