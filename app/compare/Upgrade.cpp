#include "app/compare/Upgrade.h"

#include <future>

#include "app/compare/Problems.h"
#include "app/explore/Survey.h"
#include "runtime/storage/SaveStore.h"

namespace jsb::compare {
namespace {

constexpr std::size_t kMostSaves = 3;
/// Each save gets this part of a search's steps.
constexpr std::uint64_t kPartsOfASearch = 20;
constexpr std::uint64_t kLeastSteps = 10;

std::vector<Trail::Pointer> chooseTrails(const Atlas& atlas) {
  std::vector<Trail::Pointer> chosen;
  std::set<std::uint32_t> keys;
  const auto worthOf = [&](const auto& save) {
    return std::pair(std::ranges::count_if(save.first, [&](std::uint32_t key) { return !keys.contains(key); }),
                     save.second->duration);
  };
  while (!atlas.saves.empty() && chosen.size() < kMostSaves) {
    const auto best = std::ranges::max_element(atlas.saves, {}, worthOf);
    if (!chosen.empty() && worthOf(*best).first == 0) break;
    keys.insert(best->first.begin(), best->first.end());
    chosen.push_back(best->second);
  }
  // Earlier points on the way to the deepest.
  for (Trail::Pointer part = chosen.empty() ? nullptr : chosen.front();
       part && part->before && chosen.size() < kMostSaves;) {
    const std::uint64_t most = part->duration / 4;
    while (part->duration > most) part = part->before;
    chosen.push_back(part);
  }
  return chosen;
}

/// The saves and the names and sizes of the other files, as one text.
std::string describeContent(const std::string& folder) {
  std::set<std::string> lines;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::string name = entry.path().native().substr(folder.size());
    if (entry.is_regular_file() && !name.starts_with(SaveStore::kFileName) && name != BuildProfile::kDownloadList)
      lines.insert(name + std::to_string(entry.file_size()));
  }
  SaveStore store(folder + std::string(SaveStore::kFileName), SaveStore::Lifetime::Temporary);
  for (std::uint32_t index = 0; index < store.size(); ++index)
    lines.insert(store.key(index) + store.getItem(store.key(index)).value_or(""));
  return lines.empty() ? "" : nlohmann::json(lines).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// A game with saves may skip a tutorial or a dialog, so a move that is not on offer is left out.
void takeWays(Build& build, const std::list<Leg>& legs) {
  if (build.atlas.screens.empty()) return;
  Lane& lane = build.lanes.front();
  const Stand launch = Build::visit(lane, build.atlas.launch, {});
  std::map<std::string, Stand> atScreen;
  for (const Leg& leg : legs) {
    if (leg.way == nullptr || atScreen.contains(leg.own.sighting.view.structure)) continue;
    const auto known = atScreen.find(leg.from->own.sighting.view.structure);
    const Stand from = known != atScreen.end() ? known->second : launch;
    const bool isOffered = from.sighting.view.has(leg.label);
    const Stand& stand = atScreen[leg.own.sighting.view.structure] =
        isOffered ? Build::visit(lane, from.trail, leg.way->moves) : from;
    if (isOffered) build.record(stand, build.atlas.findScreen(from.sighting.view.structure), leg.label);
  }
}

/// The two builds with one save.
struct Upgrade {
  Upgrade(const Save& taken, const Build& old, const Build& fresh, bool usesStart)
      : save(taken),
        before(optionsFor(old, 0, usesStart), old.game, old.lanes.front().goesOn),
        after(optionsFor(fresh, std::max(kLeastSteps, fresh.options.steps / kPartsOfASearch), usesStart), fresh.game,
              fresh.lanes.front().goesOn) {}

  explore::SearchOptions optionsFor(const Build& build, std::uint64_t steps, bool usesStart) const {
    explore::SearchOptions options = build.options;
    options.application.earlierInstall = save.folder.path();
    options.steps = steps;
    options.jobs = 1;
    if (!usesStart) options.startFile = "";
    return options;
  }

  void play(const std::list<Leg>& legs, const std::vector<Problem>& known) {
    after.atlas = explore::survey(after.lanes, after.options.steps,
                                  static_cast<std::uint32_t>(after.options.application.device.seed), false,
                                  [&](const Atlas&) { return after.lanes.front().goesOn(); });
    takeWays(after, legs);
    failures = after.failures();
    std::erase_if(failures, [&](const Atlas::Failure& failure) {
      return std::ranges::any_of(
          known, [&](const Problem& problem) { return explore::isSameFault(problem, failure.problem); });
    });
    if (failures.empty()) return;
    before.atlas = explore::survey(before.lanes, 0, 0, false, [](const Atlas&) { return true; });
    shrinkFailures(failures, after.atlas, after.lanes);
    std::erase_if(failures, [&](const Atlas::Failure& failure) {
      return findLike(failure, after.atlas, before, before.lanes.front());
    });
  }

  /// A start file that logs in or skips a tutorial may find nothing to do once there is a save.
  bool isHinderedByStart() const {
    return !after.options.startFile.empty() && after.atlas.screens.empty() && failures.empty();
  }

  const Save& save;
  Build before;
  Build after;
  std::vector<Atlas::Failure> failures;
};

void playAll(std::list<Upgrade>& upgrades, std::size_t jobs, const std::list<Leg>& legs,
             const std::vector<Problem>& known) {
  std::vector<std::future<void>> busy;
  for (Upgrade& upgrade : upgrades)
    busy.push_back(
        std::async(jobs > 1 ? std::launch::async : std::launch::deferred, [&] { upgrade.play(legs, known); }));
  for (std::future<void>& each : busy) each.get();
}

}  // namespace

std::list<Save> takeSaves(Build& old) {
  const std::vector<Trail::Pointer> trails = chooseTrails(old.atlas);
  std::list<Save> saves(trails.size());
  shareAmong(old.lanes, trails, [&](Lane& lane, std::size_t at) {
    Save& save = *std::next(saves.begin(), static_cast<std::ptrdiff_t>(at));
    save.moves = trails[at]->route().size();
    if (!lane.goTo(trails[at])) return;
    // A player leaves a game before it is replaced, and many games save just then.
    lane.make({{{{{"type", "pause"}}}, 1}});
    lane.copyInstallTo(save.folder.path());
  });
  std::set<std::string> contents{""};
  saves.remove_if([&](const Save& save) { return !contents.insert(describeContent(save.folder.path())).second; });
  return saves;
}

std::vector<UpgradeFailure> rehearseUpgrade(const std::list<Save>& saves, const Build& old, const Build& fresh,
                                            const std::list<Leg>& legs, const std::vector<Problem>& known) {
  std::list<Upgrade> upgrades;
  std::list<Upgrade> plain;
  for (const Save& save : saves) upgrades.emplace_back(save, old, fresh, true);
  playAll(upgrades, fresh.options.jobs, legs, known);
  for (const Upgrade& upgrade : upgrades)
    if (upgrade.isHinderedByStart()) plain.emplace_back(upgrade.save, old, fresh, false);
  playAll(plain, fresh.options.jobs, legs, known);
  upgrades.splice(upgrades.end(), plain);

  std::vector<UpgradeFailure> all;
  for (const Upgrade& upgrade : upgrades) {
    for (const Atlas::Failure& failure : upgrade.failures) {
      const auto isIt = [&](const UpgradeFailure& other) {
        return explore::isSameFault(other.failure.problem, failure.problem);
      };
      if (std::ranges::none_of(all, isIt)) all.push_back({failure, &upgrade.save, upgrade.after.options});
    }
  }
  return all;
}

}  // namespace jsb::compare
