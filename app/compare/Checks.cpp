#include "app/compare/Checks.h"

#include "app/check/AssetCheck.h"
#include "runtime/base/Text.h"

namespace jsb {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AssetSize, name, bundle, type, bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sizes, packageBytes, textureBytes, assets)

namespace compare {
namespace {

void checkInWorker(const explore::SearchOptions& options, Worker& worker) {
  RunOptions run{options, {}, options.timeoutSeconds, "", "", ""};
  run.application.budgets = {};
  const auto conclude = [&](const RunResult& result) {
    nlohmann::json found{
        {"problems", result.problems}, {"warnings", result.warnings}, {"isUnusable", result.isUnusable}};
    if (result.sizes) found["sizes"] = *result.sizes;
    worker.send("check", found);
  };
  const auto abandon = [&](const RunResult& result) { worker.abandon(result.problems.back()); };
  GameRun::perform(run, {[](LogLevel, std::string_view) {}, [] {}, conclude, abandon}, checkPackage);
  worker.finishJob();
}

/// Adds up the assets that have the same key.
std::vector<SizeChange> changesBy(const Sizes& old, const Sizes& fresh,
                                  const std::function<SizeChange(const AssetSize&)>& keyOf) {
  std::map<std::tuple<std::string, std::string, std::string>, SizeChange> all;
  for (const auto& [sizes, side] : {std::pair(&old, &SizeChange::before), {&fresh, &SizeChange::after}}) {
    for (const AssetSize& asset : sizes->assets) {
      const SizeChange key = keyOf(asset);
      std::optional<std::uint64_t>& bytes = all.try_emplace({key.name, key.bundle, key.type}, key).first->second.*side;
      bytes = bytes.value_or(0) + asset.bytes;
    }
  }
  std::vector<SizeChange> changes;
  for (auto& [key, change] : all)
    if (change.before != change.after) changes.push_back(std::move(change));
  std::ranges::stable_sort(changes, std::greater(), [](const SizeChange& change) { return std::abs(change.growth()); });
  return changes;
}

}  // namespace

std::array<Check, 2> checkBoth(const explore::SearchOptions& old, const explore::SearchOptions& fresh) {
  const std::array both{&old, &fresh};
  std::array<Check, 2> checks;
  Processes processes;
  processes.jobCount = both.size();
  processes.atOnce = fresh.jobs;
  processes.work = [&](Worker& worker) { checkInWorker(*both.at(worker.job()), worker); };
  processes.onMessage = [&](std::size_t job, const std::string&, const nlohmann::json& found) {
    Check& check = checks.at(job) = {found.at("problems"), found.at("warnings"), {}};
    if (found.at("isUnusable")) throw Error(concat(both.at(job)->package, ": ", check.problems.front().message));
    if (found.contains("sizes")) check.sizes = found["sizes"].get<Sizes>();
  };
  processes.onEnd = [&](std::size_t job, double, std::optional<Problem> fault) {
    if (fault) checks.at(job).problems.push_back(std::move(*fault));
  };
  processes.run();
  return checks;
}

SizeChanges findSizeChanges(const Sizes& old, const Sizes& fresh) {
  return {{"The package", "", "", old.packageBytes, fresh.packageBytes},
          {"Texture memory", "", "", old.textureBytes, fresh.textureBytes},
          changesBy(old, fresh,
                    [](const AssetSize& asset) {
                      return SizeChange{asset.name, asset.bundle, asset.type};
                    }),
          changesBy(old, fresh, [](const AssetSize& asset) { return SizeChange{asset.bundle}; }),
          changesBy(old, fresh, [](const AssetSize& asset) { return SizeChange{asset.type}; })};
}

}  // namespace compare
}  // namespace jsb
