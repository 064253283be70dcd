#include "app/compare/Build.h"

namespace jsb::compare {
namespace {

/// A control may take longer to come in one build than it did in the other.
constexpr int kFramesToAwaitAControl = 180;

Route withPatience(Route moves) {
  for (explore::Move& move : moves) {
    for (nlohmann::json& action : move.actions)
      if (action.at("type") == "tapLocator") action["patience"] = kFramesToAwaitAControl;
  }
  return moves;
}

}  // namespace

Stand Build::visit(Lane& lane, const Trail::Pointer& from, const Route& moves) {
  Stand stand{from};
  if (!lane.goTo(from)) return stand;
  stand.sighting = lane.makeAndLook(withPatience(moves));
  if (!moves.empty()) stand.trail = Trail::after(from, stand.sighting.moves, stand.sighting.problems);
  return stand;
}

Stand Build::follow(Lane& lane, const Trail::Pointer& foreign) {
  Stand stand{atlas.launch};
  std::vector<Trail::Pointer> ahead;
  std::unique_lock lock(_remembering);
  for (Trail::Pointer part = foreign; part->before; part = part->before) {
    if (const auto twin = _twins.find(part); twin != _twins.end()) {
      stand.trail = twin->second;
      break;
    }
    ahead.insert(ahead.begin(), part);
  }
  lock.unlock();
  if (atlas.screens.empty() || !lane.goTo(stand.trail)) return stand;
  for (const Trail::Pointer& part : ahead) {
    stand.sighting = lane.make(withPatience(part->moves));
    stand.trail = Trail::after(stand.trail, stand.sighting.moves, stand.sighting.problems);
    if (stand.sighting.isAstray) return stand;
    const std::scoped_lock remembering(_remembering);
    _twins.emplace(part, stand.trail);
  }
  stand.sighting.view = lane.look().view;
  return stand;
}

void Build::record(const Stand& stand, std::optional<std::size_t> screen, const std::string& label) {
  atlas.scenes.insert(stand.sighting.scenes.begin(), stand.sighting.scenes.end());
  atlas.addFailures({0, stand.sighting, stand.trail}, screen, label);
  for (Trail::Pointer part = stand.trail->before; part && !part->problems.empty(); part = part->before)
    atlas.addFailures({0, {}, part}, std::nullopt, "");
}

std::vector<Atlas::Failure> Build::failures() const {
  std::vector<Atlas::Failure> all = atlas.failures;
  std::ranges::copy_if(atlas.companions, std::back_inserter(all), [&](const Atlas::Failure& companion) {
    return std::ranges::none_of(atlas.failures, [&](const Atlas::Failure& failure) {
      return explore::isSameFault(failure.problem, companion.problem);
    });
  });
  return all;
}

}  // namespace jsb::compare
