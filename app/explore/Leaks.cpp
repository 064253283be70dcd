#include "app/explore/Leaks.h"

#include <bit>
#include <boost/algorithm/string/join.hpp>
#include <boost/range/adaptor/map.hpp>

#include "runtime/base/Text.h"

namespace jsb::explore {
namespace {

constexpr std::size_t kMostLoops = 24;
constexpr std::size_t kMostMovesInALoop = 4;
/// The first turns fill caches and pools.
constexpr int kTurnsToWarmUp = 2;
constexpr int kTurnsThatMustGrow = 8;
/// What flies and fades after a tap is gone by then.
constexpr int kFramesAfterATurn = 30;

struct Gauge {
  const char* figure;
  std::uint64_t Stats::*value;
  /// Less than this in a turn is no growth.
  std::uint64_t least;
  /// For a count, what is counted, and otherwise what the bytes are of.
  const char* noun;
};
constexpr std::array kGauges{Gauge{"nodes", &Stats::nodes, 1, "node"},
                             Gauge{"listeners", &Stats::listeners, 1, "listener"},
                             Gauge{"textureBytes", &Stats::textureBytes, 1, "textures"},
                             Gauge{"heapBytes", &Stats::heapBytes, 128 << 10, "heap"}};

struct Loop {
  std::vector<std::size_t> screens;
  std::vector<std::string> labels = {};
  Route moves = {};
};

/// The shortest by buttons alone. Each has a screen that no earlier one has.
std::vector<Loop> findLoops(const Atlas& atlas) {
  std::vector<Loop> loops;
  std::set<std::size_t> covered;
  for (std::size_t length = 2; length <= kMostMovesInALoop; ++length) {
    for (std::size_t first = 0; first < atlas.screens.size(); ++first) {
      std::set<std::size_t> reached;
      for (std::list<Loop> paths{{{first}}}; !paths.empty() && loops.size() < kMostLoops; paths.pop_front()) {
        for (const auto& [exit, way] : atlas.screens[paths.front().screens.back()].exits) {
          if (way.kind != "button" || !exit.second) continue;
          Loop path = paths.front();
          path.labels.push_back(exit.first);
          path.moves.insert(path.moves.end(), way.moves.begin(), way.moves.end());
          if (exit.second == first && !covered.contains(path.screens.back())) {
            covered.insert(path.screens.begin() + 1, path.screens.end());
            loops.push_back(std::move(path));
          } else if (exit.second > first && path.screens.size() < length && reached.insert(*exit.second).second) {
            path.screens.push_back(*exit.second);
            paths.push_back(std::move(path));
          }
        }
      }
    }
  }
  return loops;
}

/// The gauges that rose in each turn, with the least that they rose by. `turn` gives false if it lost its way.
std::map<const Gauge*, std::uint64_t> findGrowth(Lane& lane, const std::function<bool()>& turn) {
  std::map<const Gauge*, std::uint64_t> growth;
  for (const Gauge& gauge : kGauges) growth[&gauge] = UINT64_MAX;
  std::optional<Stats> before;
  for (int turns = 1; turns <= kTurnsToWarmUp + kTurnsThatMustGrow && !growth.empty(); ++turns) {
    if (!turn()) return {};
    if (turns < kTurnsToWarmUp) continue;
    const std::optional<Stats> now = lane.measure({.draws = false, .heap = growth.contains(&kGauges.back())});
    if (!now) return {};
    for (auto each = growth.begin(); before && each != growth.end();) {
      const auto [earlier, later] = std::pair((*before).*each->first->value, (*now).*each->first->value);
      each->second = std::min(each->second, later - std::min(earlier, later));
      each = each->second < each->first->least ? growth.erase(each) : std::next(each);
    }
    before = now;
  }
  return growth;
}

/// It takes one more turn, to see where the growth is.
std::string describeGrowth(Lane& lane, const Gauge& gauge, std::uint64_t amount, const std::function<bool()>& turn) {
  // The heap's figure does not repeat exactly.
  if (gauge.value == &Stats::heapBytes) return concat("over ", describeSize(std::bit_floor(amount)), " of heap");
  const std::string size = gauge.value == &Stats::textureBytes ? concat(describeSize(amount), " of ", gauge.noun)
                                                               : countOf(amount, gauge.noun);
  std::map<std::string, std::int64_t> changes;
  const auto addParts = [&](std::int64_t sign) {
    // A part's name may end with a count, which grows too.
    for (const auto& [name, share] : lane.partsOf(gauge.figure))
      changes[name.ends_with(" of them)") ? name.substr(0, name.rfind(" (")) : name] +=
          sign * static_cast<std::int64_t>(share);
  };
  addParts(-1);
  turn();
  addParts(1);
  const auto most = std::ranges::max_element(changes, {}, [](const auto& change) { return change.second; });
  return most == changes.end() || most->second <= 0 ? size : concat(size, " (", most->first, ')');
}

/// The warning, or "".
std::string walkLoop(Lane& lane, const Atlas::Screen& screen, const Loop& loop) {
  const Move rest{{}, kFramesAfterATurn};
  const auto turn = [&] {
    return !lane.make(loop.moves).isAstray && lane.makeAndLook({rest}).view.structure == screen.view.structure;
  };
  if (!lane.goTo(screen.trail)) return "";
  std::map<const Gauge*, std::uint64_t> growth = findGrowth(lane, turn);
  std::map<const Gauge*, std::string> words;
  for (const auto& [gauge, amount] : growth) words[gauge] = describeGrowth(lane, *gauge, amount, turn);
  if (growth.empty() || !lane.goTo(screen.trail)) return "";
  // A game may spawn things as time goes by, whatever is tapped.
  const Move idle{{}, static_cast<int>(durationOf(loop.moves)) + kFramesAfterATurn};
  for (const auto& [gauge, amount] : findGrowth(lane, [&] { return !lane.make({idle}).isAstray; }))
    if (growth.contains(gauge) && 2 * amount >= growth[gauge]) words.erase(gauge);
  if (words.empty()) return "";
  return concat("a leak: each turn of a loop in the scene ", screen.view.scene, " leaves behind ",
                boost::join(words | boost::adaptors::map_values, ", "),
                ". The loop is: ", boost::join(loop.labels, ", then "));
}

}  // namespace

std::vector<std::string> findLeaks(const Atlas& atlas, std::list<Lane>& lanes) {
  const std::vector<Loop> loops = findLoops(atlas);
  std::vector<Trail::Pointer> starts;
  starts.reserve(loops.size());
  for (const Loop& loop : loops) starts.push_back(atlas.screens[loop.screens.front()].trail);
  std::vector<std::string> warnings(loops.size());
  shareAmong(lanes, starts, [&](Lane& lane, std::size_t at) {
    warnings[at] = walkLoop(lane, atlas.screens[loops[at].screens.front()], loops[at]);
  });
  std::erase(warnings, "");
  return warnings;
}

}  // namespace jsb::explore
