#include "app/explore/Lore.h"

#include <algorithm>
#include <numeric>

namespace jsb::explore {
namespace {

/// As in js/player/survey.js.
constexpr int kValueBits = 10;
/// A subject with more is a clock, a place or the like.
constexpr int kMostValuesOfACount = 24;
constexpr double kWorthOfAScreen = 0.4;
constexpr double kMostWorthOfFacts = 0.4;
/// That of an offer that has never been tried, where one that has been tried once in vain has about 1.
constexpr double kWeightOfUntried = 25;

std::size_t keyOf(const std::string& place, const std::string& name) {
  return std::hash<std::string>()(place + '\0' + name);
}

}  // namespace

bool Lore::addFunctions(const FunctionsRun& seen) {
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

Lore::News Lore::learn(const View* from, const Offer* offer, const Sighting& sighting) {
  const View& view = sighting.view;
  News news{.hasCode = addFunctions(sighting.functions),
            .hasScreen = !view.structure.empty() && _screens.insert(keyOf(view.structure, "")).second};
  for (const std::uint32_t word : view.words) news.hasWords |= _words.insert(word).second;
  // A subject that keeps taking new values, as a clock does, counts for less and less.
  double rarity = 0;
  for (const std::uint32_t fact : view.facts) {
    if (!_facts.insert(fact).second) continue;
    const int values = ++_valuesOfSubject[fact >> kValueBits];
    rarity += 1.0 / values;
    if (values > 2 && values <= kMostValuesOfACount) news.advances.push_back(fact >> kValueBits);
  }
  news.worth =
      (news.hasCode ? 1 : 0) + (news.hasScreen ? kWorthOfAScreen : 0) + kMostWorthOfFacts * rarity / (rarity + 1);
  if (offer != nullptr) {
    Record& record = _records[keyOf(from->scene, offer->label)];
    ++record.tries;
    record.idleTries = news.advances.empty() ? record.idleTries + 1 : record.idleTries / 2;
    if (news.hasCode || news.hasScreen) record.idleTries = 0;
    record.gain = 0.6 * record.gain + 0.4 * news.worth;
    record.departures += view.structure == from->structure ? 0 : 1;
    record.destinations += _ways.insert(keyOf(from->structure + view.structure, offer->label)).second ? 1 : 0;
    _triedOnScreen.insert(keyOf(from->structure, offer->label));
  }
  return news;
}

bool Lore::learnBlemish(const nlohmann::json& blemish) {
  return _blemishes.insert(keyOf(blemish.at("kind"), withoutDigits(blemish.at("path")))).second;
}

Lore::Record Lore::recordOf(const View& view, const Offer& offer) const {
  const auto found = _records.find(keyOf(view.scene, offer.label));
  return found == _records.end() ? Record() : found->second;
}

bool Lore::hasTriedOn(const View& view, const Offer& offer) const {
  return _triedOnScreen.contains(keyOf(view.structure, offer.label));
}

double Lore::weightOf(const View& view, const Offer& offer) const {
  const Record record = recordOf(view, offer);
  if (record.tries == 0) return kWeightOfUntried / (offer.cost * std::max(offer.cost, 1.0));
  // Play and time go on giving. A button soon has no more to give, unless it leads somewhere.
  const double tries = record.tries;
  double appetite = 2 / std::sqrt(tries);
  if (offer.kind == "button")
    appetite = (0.6 * (2 * record.destinations - 1) + 0.4 * record.departures / std::sqrt(tries)) / tries;
  if (offer.kind == "play") appetite /= record.boredom();
  if (offer.kind == "phone") appetite = 2 / tries;
  return (appetite + 8 * record.gain) * (hasTriedOn(view, offer) ? 1 : 1.5) / (offer.cost * std::sqrt(offer.cost));
}

bool Lore::isGameplay(const View& view, const Offer& offer) const {
  constexpr double kMostCost = 1.5;
  constexpr double kLeastGain = 0.1;
  return offer.kind == "play" && (offer.cost <= kMostCost || recordOf(view, offer).gain > kLeastGain);
}

bool Lore::hasGameplay(const View& view) const {
  return std::ranges::any_of(view.offers, [&](const Offer& offer) { return isGameplay(view, offer); });
}

std::size_t Lore::choose(const View& view, Manner manner, std::mt19937& random) const {
  const bool isPlaying = hasGameplay(view);
  std::vector<double> sums;
  for (const Offer& offer : view.offers) {
    double weight = weightOf(view, offer);
    if (manner == Manner::Persistent) {
      const Record record = recordOf(view, offer);
      const bool isWayOut = offer.kind == "button" && 2 * record.departures >= record.tries;
      if (isGameplay(view, offer)) weight = std::max(3 * weight, 1 / offer.cost / std::sqrt(record.boredom()));
      if (isWayOut) weight = isPlaying ? std::min(weight, 1.0) / 10 : std::max(weight, 1 / offer.cost);
    }
    sums.push_back(weight + (sums.empty() ? 0 : sums.back()));
  }
  return std::upper_bound(sums.begin(), sums.end() - 1, shareFrom(random) * sums.back()) - sums.begin();
}

std::string Lore::chooseWayOut(const View& view, std::mt19937& random) const {
  std::string label;
  double most = 0;
  for (const Offer& offer : view.offers) {
    const Record record = recordOf(view, offer);
    const double score = offer.kind == "button" && record.departures > 0 ? record.destinations * shareFrom(random) : 0;
    if (score > most) std::tie(most, label) = std::pair(score, offer.label);
  }
  return label;
}

double Lore::promiseOf(const View& view) const {
  constexpr std::ptrdiff_t kOffersThatCount = 4;
  std::vector<double> weights;
  for (const Offer& offer : view.offers) weights.push_back(weightOf(view, offer));
  std::ranges::sort(weights, std::greater());
  return std::accumulate(weights.begin(), weights.begin() + std::min(std::ssize(weights), kOffersThatCount), 0.0) /
         kWeightOfUntried;
}

}  // namespace jsb::explore
