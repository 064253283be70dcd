#include <fnmatch.h>

#include <filesystem>

#include "app/Annotations.h"
#include "app/Interrupts.h"
#include "app/OutputFile.h"
#include "app/OutputGuard.h"
#include "app/commands/Commands.h"
#include "app/explore/FailureTest.h"
#include "app/explore/MapPage.h"
#include "app/explore/Search.h"
#include "app/explore/Shrink.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

using explore::Atlas;
using ReportJson = nlohmann::ordered_json;

struct ExploreCall : RunCall {
  std::uint64_t steps = 500;
  std::size_t jobs = 1;
  std::string outputFolder = "jsb-explore";
  /// Once the package is open.
  std::optional<DeviceProfile> device;
  std::string phone;
};

std::string describeReach(const Atlas& atlas) {
  return concat(countOf(atlas.steps, "step"), ", ", countOf(atlas.screens.size(), "screen"), ", ",
                countOf(atlas.scenes.size(), "scene"), ", ", countOf(atlas.failures.size(), "failure"));
}

void showExploring(const std::string& line) {
  if (isInteractive(stderr)) std::fputs(concat("\r\x1b[K", line).c_str(), stderr);
}

/// A test that an earlier search left would pass for one of this search.
void prepareOutputFolder(const std::filesystem::path& folder) {
  checkOutputFileAndFolders(folder / "index.html");
  checkFreeForOutput(folder / "index.html", "--output");
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (fnmatch("failure-+([0-9]).test.js", entry.path().filename().c_str(), FNM_EXTMATCH) == 0 &&
        isFreeForOutput(entry.path()))
      remove(entry.path());
  }
}

void writeExploreReport(const Atlas& atlas, const ReportJson& errors, const std::vector<std::string>& warnings,
                        const ExploreCall& call) {
  const std::string& path = call.run.reportFile;
  if (path.empty()) return;
  const ReportJson report{{"ok", errors.empty() && pendingInterrupt() == 0},
                          {"device", deviceJson(call.device)},
                          {"errors", errors},
                          {"warnings", warnings},
                          {"scenes", atlas.scenes},
                          {"screens", atlas.screens.size()},
                          {"steps", atlas.steps}};
  writeOutputFile(path, report.dump(2, ' ', false, ReportJson::error_handler_t::replace) + '\n');
}

int concludeExploring(const ExploreCall& call, const Atlas& atlas, bool isCutShort) {
  const std::filesystem::path folder = call.outputFolder;
  std::vector<std::string> warnings = atlas.warnings();
  if (isCutShort)
    warnings.push_back(concat("the search was stopped after ", atlas.steps, " of ", countOf(call.steps, "step")));
  std::ranges::copy(call.filter.takeWarnings(), std::back_inserter(warnings));
  for (const std::string& warning : warnings) printLog(LogLevel::Warning, warning);
  ReportJson errors = ReportJson::array();
  std::vector<explore::WrittenTest> tests;
  std::size_t number = 0;
  for (const Atlas::Failure& failure : atlas.failures) {
    std::string name;
    do name = concat("failure-", ++number, ".test.js");
    while (!isFreeForOutput(folder / name));
    const std::string file = folder / name;
    tests.push_back({name, explore::formatTest(failure)});
    writeOutputFile(file, signedScript(call.asComment(call.device.value_or(DeviceProfile())) + tests.back().code));
    printLog(LogLevel::Error,
             concat(failure.fault.message, "\n    ", file, " plays it in ", countOf(failure.route.size(), "step")));
    errors.push_back({{"message", failure.fault.message}, {"stack", failure.fault.stack}, {"test", name}});
    annotate(stderr, LogLevel::Error, "", "jsb explore", failure.fault.message);
  }
  writeOutputFile(folder / "index.html",
                  explore::formatMapPage(atlas, concat(call.package, " on ", call.phone), tests));
  writeExploreReport(atlas, errors, warnings, call);
  const bool hasPassed = atlas.failures.empty();
  const char* word = !hasPassed ? "FAILED" : pendingInterrupt() != 0 ? "STOPPED" : "PASSED";
  printLine(stderr, concat(paint(stderr, hasPassed ? Colour::Green : Colour::Red, word), "  ", describeReach(atlas),
                           "; see ", printableLine((folder / "index.html").native())));
  printLine(stderr, "        on " + call.phone);
  return hasPassed ? kPassed : kFailed;
}

int explorePackage(ExploreCall& call) {
  Game game = call.openOnOnePhone();
  call.device = game.phone.complete(call.application.device);
  call.phone = game.phone.describe(call.application.device);
  if (game.profile.generation == BuildProfile::Generation::Plain)
    throw Error(call.package + " is a plain script package, which has no screens");
  prepareOutputFolder(call.outputFolder);
  deferInterrupts();
  const auto start = std::chrono::steady_clock::now();
  const auto goesOn = [&] {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    return pendingInterrupt() == 0 && (call.run.timeoutSeconds == 0 || spent.count() < call.run.timeoutSeconds);
  };

  const explore::Crew crew(call, std::move(game), call.jobs);
  Atlas atlas = explore::search(crew, call.steps, static_cast<std::uint32_t>(call.application.device.seed),
                                [&](const Atlas& sofar) {
                                  showExploring(describeReach(sofar));
                                  return goesOn();
                                });
  const bool isCutShort = atlas.steps < call.steps && !goesOn();
  if (atlas.screens.empty() && atlas.failures.empty() && !isCutShort)
    atlas.failures.push_back({{"", "the game quit before it could be played", ""}, {}});

  for (std::size_t index = 0; index < atlas.failures.size(); ++index) {
    showExploring(concat("Shortening failure ", index + 1, " of ", atlas.failures.size()));
    explore::shrink(atlas.failures[index], crew, goesOn);
  }
  showExploring("");
  return concludeExploring(call, atlas, isCutShort);
}

int exploreOrReportWhyNot(ExploreCall& call) {
  checkOutputFile(call.run.reportFile);
  try {
    return explorePackage(call);
  } catch (const std::exception& error) {
    const ReportJson errors = ReportJson::array({{{"message", error.what()}, {"stack", ""}}});
    writeExploreReport({}, errors, {}, call);
    throw;
  }
}

}  // namespace

void defineExplore(Subcommand& command, const Extensions& extensions) {
  const auto call = std::make_shared<ExploreCall>();
  const auto setSteps = [call](const std::string& text) {
    call->steps = parseCount(text, UINT32_MAX);
    if (call->steps == 0) throw Error("there must be at least one");
  };
  command.argument("PACKAGE", call->package, "A folder, or an APK, AAB, IPA or zip");
  command.option("--steps N", setSteps, "How many moves to try (default 500)");
  command.option(
      "--output DIR", [call](const std::string& text) { call->outputFolder = nonEmpty(text); },
      "Where the page and the tests go (default jsb-explore)");
  addJobsOption(command, call->jobs);
  addVerdictOptions(command, call->run);
  call->addTo(command, extensions);
  addCacheOptions(command, call->engine);
  command.action([call] { return exploreOrReportWhyNot(*call); });
}

}  // namespace jsb
