#include "app/report/Summary.h"

#include <cmath>

#include "app/OutputFile.h"
#include "app/report/Annotations.h"
#include "app/report/ComparisonFolder.h"
#include "app/report/SizeReport.h"
#include "app/report/Wording.h"
#include "host/Interrupts.h"
#include "host/MissingSdk.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb::report {
namespace {

using SummaryJson = nlohmann::ordered_json;

constexpr std::size_t kMostErrorsShown = 5;
/// In a run, later errors mostly follow from the first. A check's findings do not.
constexpr std::size_t kMostFindingsShown = 50;
constexpr std::size_t kLongestStack = 16 << 10;

std::string stackText(const Stack& frames) { return formatStack(frames).substr(0, kLongestStack); }

SummaryJson textOrNull(const std::optional<std::string>& text) { return text ? SummaryJson(*text) : nullptr; }

void printErrors(const std::vector<Problem>& errors, std::size_t mostShown) {
  for (std::size_t i = 0; i < std::min(errors.size(), mostShown); ++i) {
    const Problem& error = errors[i];
    const std::string repeats = error.count > 1 ? concat(" (", error.count, " times)") : "";
    const std::string place = stackText(i == 0 || error.frames.empty() ? error.frames : Stack{error.frames.front()});
    printLog(LogLevel::Error, concat(error.message, repeats, place.empty() ? "" : "\n", place));
    const std::string name = i == 0 ? missingSdkIn(error.message) : "";
    if (!name.empty())
      printLine(stderr, printable(concat("If ", name, " comes from a native SDK, pass --stub ", shellWord(name))));
  }
  if (errors.size() > mostShown) {
    printLine(stderr, concat("... and ", countOf(errors.size() - mostShown, "more error"), "; --report lists them"));
  }
}

std::string describeProgress(const RunResult& result) {
  const Progress& progress = result.progress;
  const std::string version = progress.engineVersion.value_or("");
  std::string text = concat("Creator ", version.empty() ? "build" : version, ", ");
  if (result.assets) return printableLine(text + countOf(*result.assets, "asset"));
  text += progress.scene ? "scene " + *progress.scene : "no scene";
  if (progress.scene != progress.launchScene) text += concat(" (launched in ", progress.launchScene.value_or(""), ')');
  text += concat(", ", countOf(result.frames, "frame"), ", ", countOf(result.nodes, "node"));
  if (progress.restarts > 0) text += ", " + countOf(progress.restarts, "restart");
  return printableLine(text);
}

void printVerdict(const Result& result, const char* wordForNoProblem, const std::string& facts) {
  const bool hasFailed = !result.problems.empty();
  printLine(stderr,
            concat(paint(stderr, hasFailed ? Colour::Red : Colour::Green, hasFailed ? "FAILED" : wordForNoProblem),
                   "  ", facts, "\n        on ", result.phone));
}

/// `facts` are the command's own keys, and `details` those of its first errors.
void annotateAndWrite(const Result& result, const SummaryJson& facts, const std::vector<SummaryJson>& details,
                      const std::string& path) {
  SummaryJson json{{"ok", result.problems.empty() && pendingInterrupt() == 0}, {"device", nullptr}};
  if (const std::optional<DeviceProfile>& device = result.device)
    json["device"] = {{"platform", device->platform.name}, {"width", device->width}, {"height", device->height}};
  json.update(facts);
  if (result.stats) {
    for (const auto& [name, value] : Stats::kFigures) json["stats"][name] = (*result.stats).*value;
  }
  json["errors"] = SummaryJson::array();
  std::vector<Annotation> annotations;
  for (const Problem& problem : result.problems) {
    annotations.push_back({placeOf(problem), "jsb", problem.message});
    json["errors"].push_back({{"message", problem.message}, {"stack", stackText(problem.frames)}});
  }
  annotate(stderr, LogLevel::Error, std::move(annotations));
  for (std::size_t index = 0; index < details.size(); ++index) json["errors"][index].update(details[index]);
  json["warnings"] = result.warnings;
  if (!path.empty()) writeOutputFile(path, json.dump(2, ' ', false, SummaryJson::error_handler_t::replace) + '\n');
}

}  // namespace

void summarize(const RunResult& result, const std::string& reportFile) {
  if (result.sizes) std::fputs(formatSizeTables(*result.sizes).c_str(), stdout);
  printErrors(result.problems, result.assets ? kMostFindingsShown : kMostErrorsShown);
  SummaryJson timings = result.timings;
  std::string times;
  for (const auto& phase : timings.items()) {
    times +=
        concat(times.empty() ? "        " : ", ", phase.key(), ' ', std::lround(phase.value().get<double>()), " ms");
    phase.value() = std::round(phase.value().get<double>() * 100) / 100;
  }
  if (result.isCreatorBuild) {
    printVerdict(result, "PASSED", describeProgress(result));
    printLine(stderr, paint(stderr, Colour::Dim, times));
    for (const std::string& warning : result.awaited) printLog(LogLevel::Warning, warning);
  }
  SummaryJson facts{{"engineVersion", textOrNull(result.progress.engineVersion)},
                    {"launchScene", textOrNull(result.progress.launchScene)},
                    {"scene", textOrNull(result.progress.scene)},
                    {"frames", result.frames},
                    {"nodes", result.nodes},
                    {"timings", timings}};
  if (result.sizes && !reportFile.empty()) facts["sizes"] = sizesAsJson(*result.sizes);
  annotateAndWrite(result, facts, {}, reportFile);
}

void summarize(const explore::SearchResult& result, const std::vector<std::string>& testFiles,
               const std::filesystem::path& folder, const std::string& reportFile) {
  const explore::Atlas& atlas = result.atlas;
  for (const std::string& warning : result.warnings) printLog(LogLevel::Warning, warning);
  std::vector<SummaryJson> details;
  for (std::size_t index = 0; index < testFiles.size(); ++index) {
    const explore::Atlas::Failure& failure = atlas.failures[index];
    const std::string owner = failure.node.empty() ? "" : concat("\n    on the node \"", failure.node, '"');
    printLog(LogLevel::Error, concat(failure.problem.message, owner, "\n    ", (folder / testFiles[index]).native(),
                                     " plays it in ", countOf(failure.trail->route().size(), "move")));
    details.push_back(
        {{"test", testFiles[index]}, {"node", failure.node.empty() ? SummaryJson() : SummaryJson(failure.node)}});
  }
  printErrors({result.problems.begin() + std::ssize(testFiles), result.problems.end()}, kMostFindingsShown);
  if (!result.isUnusable)
    printVerdict(result, pendingInterrupt() != 0 ? "STOPPED" : "PASSED",
                 concat(atlas.describeReach(), "; see ", printableLine((folder / "index.html").native())));
  const SummaryJson facts{{"scenes", atlas.scenes},
                          {"unreachedScenes", atlas.unreachedScenes()},
                          {"screens", atlas.screens.size()},
                          {"steps", atlas.steps},
                          {"moves", atlas.moves}};
  annotateAndWrite(result, facts, details, reportFile);
}

void summarize(const compare::Comparison& result, const std::vector<std::string>& testFiles,
               const std::filesystem::path& folder, const std::string& reportFile) {
  constexpr std::size_t kMostShown = 10;
  for (std::size_t at = 0; at < std::min(result.warnings.size(), kMostShown); ++at)
    printLog(LogLevel::Warning, result.warnings[at]);
  std::vector<SummaryJson> details;
  std::vector<Problem> shown = result.problems;
  for (std::size_t at = 0; at < testFiles.size(); ++at) {
    const compare::Regression& found = result.regressions[at];
    shown[at] = {found.problem.kind, found.problem.message};
    if (!found.node.empty()) shown[at].message += concat("\n    on the node \"", found.node, '"');
    if (found.test)
      shown[at].message += concat("\n    ", (folder / testFiles[at]).native(), " plays it",
                                  found.save != nullptr ? " over a save of the old build" : "");
    details.push_back({{"foundBy", found.foundBy},
                       {"test", found.test ? SummaryJson(testFiles[at]) : nullptr},
                       {"node", found.node.empty() ? SummaryJson() : SummaryJson(found.node)}});
  }
  printErrors(shown, kMostShown);
  if (!result.isUnusable)
    printVerdict(result, pendingInterrupt() != 0 ? "STOPPED" : "PASSED",
                 concat(describeDifferences(result), "; see ", printableLine((folder / "index.html").native())));
  annotateAndWrite(result, differencesAsJson(result), details, reportFile);
}

}  // namespace jsb::report
