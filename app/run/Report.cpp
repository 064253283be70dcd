#include "app/run/Report.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "app/OutputFile.h"
#include "runtime/base/Stack.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

constexpr std::size_t kMostErrorsShown = 5;
/// In a run, later errors mostly follow from the first. A check's findings do not.
constexpr std::size_t kMostFindingsShown = 50;
constexpr std::size_t kLongestStack = 16 << 10;

std::string stackText(const Stack& frames) { return formatStack(frames).substr(0, kLongestStack); }

nlohmann::ordered_json textOrNull(const std::optional<std::string>& text) {
  return text ? nlohmann::ordered_json(*text) : nullptr;
}

/// The NAME of "NAME is not defined", or "".
std::string undefinedGlobalIn(std::string_view message) {
  const std::size_t end = message.find(" is not defined");
  if (end == std::string_view::npos) return "";
  const std::string_view before = message.substr(0, end);
  return std::string(before.substr(before.find_last_of(" \n") + 1));
}

void printErrors(const std::vector<Problem>& errors, std::size_t mostShown) {
  for (std::size_t i = 0; i < std::min(errors.size(), mostShown); ++i) {
    const Problem& error = errors[i];
    const std::string repeats = error.count > 1 ? concat(" (", error.count, " times)") : "";
    const std::string place = stackText(i == 0 || error.frames.empty() ? error.frames : Stack{error.frames.front()});
    printLog(LogLevel::Error, concat(error.message, repeats, place.empty() ? "" : "\n", place));
    const std::string name = i == 0 ? undefinedGlobalIn(error.message) : "";
    if (!name.empty())
      printLine(stderr, printable(concat("If ", name, " comes from a native SDK, pass --stub ", name)));
  }
  if (errors.size() > mostShown) {
    printLine(stderr, concat("... and ", countOf(errors.size() - mostShown, "more error"), "; --report lists them"));
  }
}

std::string describeProgress(const Report& report) {
  const Progress& progress = report.progress;
  const std::string version = progress.engineVersion.value_or("");
  std::string text = concat("Creator ", version.empty() ? "build" : version, ", ");
  if (report.assets) return printableLine(text + countOf(*report.assets, "asset"));
  text += progress.scene ? "scene " + *progress.scene : "no scene";
  if (progress.scene != progress.launchScene) text += concat(" (launched in ", progress.launchScene.value_or(""), ')');
  text += concat(", ", countOf(report.frames, "frame"), ", ", countOf(report.nodes, "node"));
  if (progress.restarts > 0) text += ", " + countOf(progress.restarts, "restart");
  return printableLine(text);
}

}  // namespace

ExitStatus Report::exitStatus() const {
  if (isUnusable) return kUnusable;
  return ok() ? kPassed : kFailed;
}

void Report::addTime(const std::string& phase, double milliseconds) {
  auto entry = std::find_if(timings.begin(), timings.end(), [&](const auto& timing) { return timing.first == phase; });
  if (entry == timings.end()) entry = timings.emplace(entry, phase, 0);
  entry->second += milliseconds;
}

nlohmann::ordered_json deviceJson(const std::optional<DeviceProfile>& device) {
  if (!device) return nullptr;
  return {{"platform", device->platform.name}, {"width", device->width}, {"height", device->height}};
}

void writeReport(const Report& report, const std::string& path) {
  using Json = nlohmann::ordered_json;
  Json errors = Json::array();
  for (const Problem& error : report.errors)
    errors.push_back({{"message", error.message}, {"stack", stackText(error.frames)}});
  Json timings = Json::object();
  for (const auto& [phase, milliseconds] : report.timings) timings[phase] = std::round(milliseconds * 100) / 100;
  const Json json{{"ok", report.ok()},
                  {"engineVersion", textOrNull(report.progress.engineVersion)},
                  {"device", deviceJson(report.device)},
                  {"launchScene", textOrNull(report.progress.launchScene)},
                  {"scene", textOrNull(report.progress.scene)},
                  {"frames", report.frames},
                  {"nodes", report.nodes},
                  {"errors", errors},
                  {"warnings", report.warnings},
                  {"timings", timings}};
  writeOutputFile(path, json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

void printSummary(const Report& report) {
  printErrors(report.errors, report.assets ? kMostFindingsShown : kMostErrorsShown);
  if (!report.isCreatorBuild) return;
  const std::string verdict =
      report.ok() ? paint(stderr, Colour::Green, "PASSED") : paint(stderr, Colour::Red, "FAILED");
  printLine(stderr, concat(verdict, "  ", describeProgress(report)));
  printLine(stderr, "        on " + report.phone);
  std::string times;
  for (const auto& [phase, milliseconds] : report.timings) {
    times += concat(times.empty() ? "        " : ", ", phase, ' ', std::lround(milliseconds), " ms");
  }
  printLine(stderr, paint(stderr, Colour::Dim, times));
  for (const std::string& warning : report.awaited) printLog(LogLevel::Warning, warning);
}

}  // namespace jsb
