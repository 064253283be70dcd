#include "app/explore/Lanes.h"

#include <cmath>
#include <future>
#include <numeric>

#include "host/EarlierInstall.h"

namespace jsb::explore {
namespace {

/// Fewer frames than this are replayed as fast as a process is forked and has copied its pages.
constexpr std::uint64_t kFramesWorthACheckpoint = 200;

}  // namespace

Lane::Lane(const PlayOptions& options, const Game& game, std::function<bool()> limit)
    : goesOn(std::move(limit)),
      _trunk(Branch::startTrunk([&](Worker& worker) { Player::serve(options, game, _folder.path(), worker); })) {}

Ending Lane::ask(const nlohmann::json& request, const Branch::Hearing& hear) {
  if (!_playing) return {};
  Ending ending = _playing->ask(request, goesOn, hear);
  if (ending.fault) _playing = nullptr;
  return goesOn() ? std::move(ending) : Ending{};
}

Sighting Lane::sight(const nlohmann::json& request) {
  Sighting last;
  const Ending ending = ask(request, [&](const std::string& tag, const nlohmann::json& body) {
    if (tag == Player::kMoveBegun) last.moves.push_back(body);
    std::ranges::move(problemsOfStart(tag, body), std::back_inserter(last.problems));
  });
  if (ending.fault) {
    last.problems = {*ending.fault};
    if (ending.fault->kind == Problem::Kind::Crashed) last.problems.front().message.insert(0, "the game crashed: ");
  }
  last.isAstray = last.problems.empty();
  return ending.answer.is_null() ? last : ending.answer.get<Sighting>();
}

Sighting Lane::launch() {
  _playing = nullptr;
  if (!(_playing = _trunk->fork())) throw Error("a process of the search was killed");
  return sight({{"do", "launch"}});
}

std::list<Lane::Kept>::const_iterator Lane::findNearest(const Trail* trail) const {
  for (; trail != nullptr; trail = trail->before.get()) {
    const auto kept = std::ranges::find(_kept, trail, [](const Kept& each) { return each.trail.get(); });
    if (kept != _kept.end()) return kept;
  }
  return _kept.end();
}

std::uint64_t Lane::distanceTo(const Trail::Pointer& trail) const {
  const auto nearest = findNearest(trail.get());
  return trail->duration - (nearest == _kept.end() ? 0 : nearest->trail->duration);
}

bool Lane::goTo(const Trail::Pointer& trail) {
  _playing = nullptr;
  if (!goesOn()) return false;
  const auto nearest = findNearest(trail.get());
  const Trail* reached = nullptr;
  if (nearest != _kept.end()) {
    _kept.splice(_kept.begin(), _kept, nearest);
    reached = nearest->trail.get();
    if (!(_playing = nearest->branch->fork())) return _kept.pop_front(), goTo(trail);
  }
  std::vector<Trail::Pointer> ahead;
  for (Trail::Pointer part = trail; part.get() != reached; part = part->before) ahead.push_back(part);
  if (reached == nullptr) {
    if (launch().isAstray) return false;
    keepAndGoOn(ahead.back());
  }
  Route moves;
  std::ranges::reverse(ahead);
  for (const Trail::Pointer& part : ahead) moves.insert(moves.end(), part->moves.begin(), part->moves.end());
  if (!moves.empty() && make(moves).isAstray) return false;
  keepAndGoOn(trail);
  return _playing != nullptr;
}

void Lane::keep(const Trail::Pointer& trail) {
  const nlohmann::json answer = ask({{"do", "rest"}}).answer;
  if (answer.is_string()) obstacle = answer;
  if (!answer.is_number()) return;
  _kept.push_front({trail, std::exchange(_playing, nullptr), answer});
  const auto addBytes = [](std::uint64_t sum, const Kept& kept) { return sum + kept.bytes; };
  while (_kept.size() > kMostKept || (_kept.size() > 1 && std::accumulate(_kept.begin(), _kept.end(), std::uint64_t{0},
                                                                          addBytes) > kMostBytesKept)) {
    _kept.erase(findLeastMissed());
  }
}

/// Never the one used last.
std::list<Lane::Kept>::const_iterator Lane::findLeastMissed() const {
  auto least = std::prev(_kept.end());
  double leastWorth = INFINITY;
  double age = 1;
  for (auto each = std::next(_kept.begin()); each != _kept.end(); ++each) {
    // The launch is the dearest to play again.
    if (!each->trail->before) continue;
    const std::uint64_t replay =
        each->trail->duration - each->trail->before->duration + distanceTo(each->trail->before);
    const double worth = static_cast<double>(replay) / ++age;
    if (worth < leastWorth) std::tie(least, leastWorth) = std::pair(each, worth);
  }
  return least;
}

void Lane::keepAndGoOn(const Trail::Pointer& trail) {
  if (findNearest(trail.get()) != _kept.end() && distanceTo(trail) < kFramesWorthACheckpoint) return;
  keep(trail);
  if (!_playing && !_kept.empty() && _kept.front().trail == trail) _playing = _kept.front().branch->fork();
}

Sighting Lane::step(std::size_t offer, std::uint32_t seed, int tries) {
  return sight({{"do", "step"}, {"offer", offer}, {"seed", seed}, {"tries", tries}});
}

Sighting Lane::makeAndLook(const Route& moves) {
  Sighting made = make(moves);
  if (made.isAstray) return made;
  Sighting seen = look();
  made.view = std::move(seen.view);
  std::ranges::move(seen.problems, std::back_inserter(made.problems));
  return made;
}

std::optional<Stats> Lane::measure(Stats::Choice choice) {
  const nlohmann::json answer =
      ask({{"do", "measure"}, {"draws", choice.draws}, {"heap", choice.heap}, {"listeners", choice.listeners}}).answer;
  return answer.is_null() ? std::nullopt : std::optional(answer.get<Stats>());
}

std::vector<Budgets::Part> Lane::partsOf(const std::string& figure) {
  const nlohmann::json answer = ask({{"do", "measure"}, {"figure", figure}}).answer;
  return answer.is_null() ? std::vector<Budgets::Part>() : answer.get<std::vector<Budgets::Part>>();
}

void Lane::copyInstallTo(const std::string& folder) {
  // At rest, all that it was writing is written.
  if (!ask({{"do", "rest"}}).answer.is_null()) copyInstall(_folder.path() + kInstallFolder, folder);
}

Portrait Lane::portray() {
  const nlohmann::json answer = ask({{"do", "portray"}}).answer;
  return answer.is_null() ? Portrait() : answer.get<Portrait>();
}

std::pair<std::string, ComponentClasses> Lane::takePicture() {
  const nlohmann::json answer = ask({{"do", "picture"}}).answer;
  if (answer.is_null()) return {};
  return {answer.at("image"), answer.at("classes").get<ComponentClasses>()};
}

void shareAmong(std::list<Lane>& lanes, const std::vector<Trail::Pointer>& starts,
                const std::function<void(Lane&, std::size_t index)>& work) {
  std::mutex taking;
  std::list<std::size_t> left(starts.size());
  std::iota(left.begin(), left.end(), 0);
  const auto serve = [&](Lane& lane) {
    for (std::unique_lock lock(taking); !left.empty(); lock.lock()) {
      const std::size_t index =
          *std::ranges::min_element(left, {}, [&](std::size_t each) { return lane.distanceTo(starts[each]); });
      left.remove(index);
      lock.unlock();
      work(lane, index);
    }
  };
  std::vector<std::future<void>> busy;
  for (Lane& lane : lanes)
    if (busy.size() < starts.size()) busy.push_back(std::async(std::launch::async, serve, std::ref(lane)));
  for (std::future<void>& each : busy) each.get();
}

}  // namespace jsb::explore
