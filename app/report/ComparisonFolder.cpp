#include "app/report/ComparisonFolder.h"

#include <boost/algorithm/string/join.hpp>

#include "app/OutputFile.h"
#include "app/report/ComparisonSummary.h"
#include "app/report/Page.h"
#include "app/report/SearchFolder.h"
#include "app/report/Wording.h"
#include "host/Interrupts.h"
#include "runtime/base/Text.h"

namespace jsb::report {
namespace {

using DifferenceJson = nlohmann::ordered_json;

DifferenceJson asJson(const compare::SizeChange& change) {
  DifferenceJson json{{"name", change.name}};
  if (!change.type.empty()) json.update({{"bundle", change.bundle}, {"type", change.type}});
  json["before"] = change.before ? DifferenceJson(*change.before) : nullptr;
  json["after"] = change.after ? DifferenceJson(*change.after) : nullptr;
  return json;
}

DifferenceJson asJson(const std::optional<compare::ScreenChange::Look>& look) {
  if (!look) return nullptr;
  DifferenceJson json{{"texts", look->texts}, {"stats", nullptr}};
  for (const auto& [name, value] : Stats::kFigures)
    if (look->stats && value != &Stats::heapBytes) json["stats"][name] = (*look->stats).*value;
  return json;
}

DifferenceJson asJson(const compare::ScreenChange& screen) {
  return {{"change", screen.kind()}, {"scene", screen.scene},           {"takesPlay", screen.takesPlay},
          {"route", screen.route},   {"before", asJson(screen.before)}, {"after", asJson(screen.after)}};
}

DifferenceJson asJson(const Problem& problem) {
  return {{"message", problem.message}, {"stack", formatStack(problem.frames)}};
}

template <class Item>
DifferenceJson listAsJson(const std::vector<Item>& items) {
  DifferenceJson list = DifferenceJson::array();
  for (const Item& item : items) list.push_back(asJson(item));
  return list;
}

/// js/pages/compare.js says what the fields mean.
DifferenceJson pageOf(const compare::Comparison& result, const compare::ComparisonOptions& options,
                      const std::vector<std::string>& tests) {
  DifferenceJson page = differencesAsJson(result);
  page.update({{"verdict", !result.problems.empty()  ? "Failed"
                           : pendingInterrupt() != 0 ? "Stopped"
                                                     : "Passed"},
               {"summary", describeDifferences(result)},
               {"builds",
                {concat("Old: ", options.oldPackage, " (", result.reach[0], ')'),
                 concat("New: ", options.package, " (", result.reach[1], ')'), "On " + result.phone}},
               {"warnings", result.warnings},
               {"regressions", DifferenceJson::array()}});
  for (std::size_t at = 0; at < result.problems.size(); ++at) {
    const compare::Regression found =
        at < result.regressions.size() ? result.regressions[at] : compare::Regression{result.problems[at], ""};
    page["regressions"].push_back({{"problem", describeOwned(found.problem, found.node)},
                                   {"foundBy", found.foundBy},
                                   {"file", at < tests.size() ? tests[at] : ""},
                                   {"code", found.test ? found.test->code : ""}});
  }
  for (std::size_t at = 0; at < result.screens.size(); ++at) {
    const compare::ScreenChange& screen = result.screens[at];
    if (screen.before) page["screens"][at]["before"]["picture"] = imageUrl(screen.before->picture);
    if (screen.after) page["screens"][at]["after"]["picture"] = imageUrl(screen.after->picture);
  }
  return page;
}

}  // namespace

DifferenceJson differencesAsJson(const compare::Comparison& result) {
  DifferenceJson json{{"oldErrors", listAsJson(result.kept)},
                      {"mendedErrors", listAsJson(result.mended)},
                      {"screens", listAsJson(result.screens)},
                      {"sizes", nullptr},
                      {"saves", result.saves.size()}};
  if (const std::optional<compare::SizeChanges>& sizes = result.sizes) {
    json["sizes"] = {{"package", asJson(sizes->package)},
                     {"textures", asJson(sizes->textures)},
                     {"assets", listAsJson(sizes->assets)},
                     {"byBundle", listAsJson(sizes->byBundle)},
                     {"byType", listAsJson(sizes->byType)}};
  }
  return json;
}

std::string describeDifferences(const compare::Comparison& result) {
  std::vector<std::string> parts;
  if (!result.regressions.empty()) parts.push_back(countOf(result.regressions.size(), "new problem"));
  if (!result.mended.empty()) parts.push_back(countOf(result.mended.size(), "problem") + " mended");
  for (const std::string_view kind : {"changed", "came", "went", "alike"}) {
    const auto count = std::ranges::count(result.screens, kind, &compare::ScreenChange::kind);
    if (count > 0) parts.push_back(concat(countOf(count, "screen"), ' ', kind == "alike" ? "with other costs" : kind));
  }
  if (result.sizes && !result.sizes->assets.empty()) {
    parts.push_back(concat(countOf(result.sizes->assets.size(), "asset"), " changed (",
                           describeGrowth(result.sizes->package.growth()), ')'));
  }
  const bool isWhole = result.problems.size() == result.regressions.size() && pendingInterrupt() == 0;
  if (parts.empty() || !isWhole) parts.emplace_back(isWhole ? "no difference" : "not compared to the end");
  if (!result.kept.empty()) parts.push_back(countOf(result.kept.size(), "old problem") + " in both");
  return boost::join(parts, ", ");
}

std::vector<std::string> writeComparisonFolder(const compare::Comparison& result,
                                               const compare::ComparisonOptions& options) {
  const std::filesystem::path folder = options.outputFolder;
  std::vector<std::string> tests;
  for (const compare::Regression& regression : result.regressions) {
    GameOptions own = options;
    if (regression.save != nullptr) own.application.earlierInstall = regression.save->folder.path();
    tests.push_back(
        regression.test ? writeTestFile(*regression.test, own, result.device.value_or(DeviceProfile()), folder) : "");
  }
  writeOutputFile(folder / "index.html", formatPage("compare", {"compare.js"}, pageOf(result, options, tests)));
  writeOutputFile(folder / "summary.md", formatMarkdown(result, options, tests));
  return tests;
}

}  // namespace jsb::report
