#include "app/OutputFile.h"
#include "app/cli/Commands.h"
#include "app/cli/Options.h"
#include "app/cli/Signals.h"
#include "app/cli/Streams.h"
#include "app/report/ConsoleReporter.h"
#include "app/report/CoverageReport.h"
#include "app/report/Documents.h"
#include "app/test/TestRun.h"
#include "app/test/Watcher.h"
#include "host/Interrupts.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Environment.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

void addSelectionOptions(Subcommand& command, test::TestOptions& options) {
  const auto setShard = [&options](const std::string& text) { options.shard = test::Shard::parse(text); };
  command.option("--filter,--testNamePattern,-t REGEX", options.filter,
                 "Run only the tests whose full name matches, in any letter case");
  command.option("--shard I/N", setShard, "Run the I-th of N shares of the files");
  addJobsOption(command, options.jobs);
  command.flag("--runInBand,-i", options.runsInBand, "The same as --jobs 1");
  command.flag("--passWithNoTests", options.mayHaveNoTests, "Pass if there is no test file");
  command.option("--timeout SECONDS", options.timeoutSeconds,
                 "Real time for each test and hook (default 5; 0: no limit)");
  command.flag(
      "--bail", "1", [&options](const std::string& count) { options.bail = parseCount(count); },
      "Run no more files once a test has failed; --bail=N waits for N");
  command.flag("--watch", options.watch, "Run again whenever the tests or the game change");
}

void addReportOptions(Subcommand& command, test::TestOptions& options) {
  const auto setReporter = [&options](const std::string& name) {
    if (name != "junit" && name != "tap" && name != "html")
      throw Error(concat('"', name, "\" is neither junit nor tap nor html"));
    options.reporter = name;
  };
  command.option("--reporter junit|tap|html", setReporter, "Also write a report for machines, or a page to look at");
  command.option("--output FILE", options.output, "Write that report here (default: standard output)");
  command.nonEmptyOption("--results-dir DIR", options.resultsFolder,
                         "Save the pictures of failed tests here (default: test-results)");
  command.flag("-u,--update-snapshots,--updateSnapshot", options.updatesSnapshots,
               "Replace the stored snapshots that differ");
  command.flag("--ci", options.isCi, "Fail on .only and on a missing snapshot (default: if the variable CI is set)");
  command.flag("--silent", options.isSilent, "Leave out what the tests and the game log");
  command.flag("--reveal-source", options.revealsSource, "Quote encrypted scripts in failures and in coverage");
  command.flag("--coverage", options.coverage, "Measure which of the game's code ran");
  command.option("--coverage-dir DIR", options.coverageFolder, "Write lcov.info here (default: coverage)");
  command.option(
      "--coverage-threshold NAME=PERCENT", [&options](const std::string& text) { options.addThreshold(text); },
      "Fail if less than this of the lines, functions or code ran (repeatable)");
}

/// Jenkins, TeamCity and Azure Pipelines do not set `CI`.
bool isUnderCi() {
  if (const std::string stated = environmentValue("CI"); !stated.empty()) return stated != "false" && stated != "0";
  return std::ranges::any_of(std::array{"JENKINS_URL", "TEAMCITY_VERSION", "TF_BUILD"},
                             [](const char* name) { return !environmentValue(name).empty(); });
}

/// Checks the options against each other, and lets scripts read the folders of tests.
void complete(test::TestOptions& options) {
  if (!options.game.overlays.empty() && options.game.package.empty()) throw Error("--obb needs --game");
  std::error_code ignored;
  if (!options.game.application.earlierInstall.empty() &&
      !std::filesystem::is_directory(options.game.application.earlierInstall, ignored)) {
    throw Error(concat("--writable: ", options.game.application.earlierInstall, " is not a folder"));
  }
  options.isCi |= isUnderCi();
  options.coverage |= !options.coverageThresholds.empty();
  if (options.runsInBand) options.jobs = 1;
  if (options.paths.empty()) options.paths = {"."};
  for (const std::string& path : options.paths) {
    if (std::filesystem::is_directory(path, ignored)) options.game.application.allowRead.push_back(path);
  }
}

test::TestsResult runOnce(const test::TestOptions& options) {
  emptyOutputFile(options.output);
  // A document takes standard output, unless it has a file.
  std::FILE* console = !options.reporter.empty() && options.output.empty() ? stderr : stdout;
  std::vector<std::unique_ptr<test::Reporter>> reporters;
  reporters.push_back(std::make_unique<report::ConsoleReporter>(console));
  if (!options.reporter.empty())
    reporters.push_back(std::make_unique<report::Document>(options.reporter, options.output));
  if (options.coverage) reporters.push_back(std::make_unique<report::CoverageReport>(console, options.coverageFolder));
  return test::runTests(options, reporters);
}

test::Watcher watchInputs(const test::TestOptions& options) {
  std::vector<std::string> inputs{options.game.package, options.game.application.earlierInstall};
  for (const auto* more : {&options.paths, &options.game.overlays, &options.game.application.preludes,
                           &options.game.application.allowRead}) {
    inputs.insert(inputs.end(), more->begin(), more->end());
  }
  for (const std::string& path : options.paths) {
    if (std::filesystem::is_regular_file(path))
      inputs.push_back(std::filesystem::absolute(path).parent_path());  // For its helpers.
  }
  std::vector<std::string> outputs = options.game.application.allowWrite;
  outputs.insert(outputs.end(), {options.output, options.resultsFolder, options.coverageFolder, options.keptInstall,
                                 options.game.engine.cacheFolder});
  std::erase(inputs, "");
  std::erase(outputs, "");
  return {inputs, outputs};
}

void runOnEachChange(const test::TestOptions& options) {
  test::Watcher watcher = watchInputs(options);
  const auto runAndFollow = [&] { watcher.follow(runOnce(options).filesRead); };
  runAndFollow();
  for (;;) {
    if (pendingInterrupt() == 0) printLine(stderr, "\nWatching for changes. Press Ctrl-C to stop.\n");
    if (!watcher.waitForChange()) return;
    // A package may be half written.
    if (const auto failure = failureOf(runAndFollow)) printLog(LogLevel::Error, *failure);
  }
}

int runAndReport(test::TestOptions options) {
  if (!options.output.empty() && options.reporter.empty()) throw Error("--output needs --reporter junit, tap or html");
  if (!options.reporter.empty()) options.output.empty() ? checkStandardOutput() : checkOutputFile(options.output);
  try {
    complete(options);
    if (options.coverage) report::checkLcovFolder(options.coverageFolder);
    deferInterrupts();
    if (options.watch) runOnEachChange(options);
    return options.watch || runOnce(options).hasFailed() ? kFailed : kPassed;
  } catch (const std::exception& error) {
    // The report of an earlier run must not pass for this one's. The first error is the one to show.
    if (!options.output.empty())
      failureOf([&] { report::Document(options.reporter, options.output).onEnd({.refusals = {error.what()}}); });
    throw;
  }
}

}  // namespace

void defineTest(Subcommand& command, const Extensions& extensions) {
  const auto options = std::make_shared<test::TestOptions>();
  command.arguments("PATH", options->paths,
                    "Test files, folders of them, or patterns that their paths match (default: .)");
  command.option("--game PACKAGE", options->game.package,
                 "Mount this package as @assets/, and define `game` to play it");
  command.option("--writable DIR", options->game.application.earlierInstall,
                 "Start each file with a copy of these saves");
  command.nonEmptyOption("--keep-install DIR", options->keptInstall,
                         "If the one test file passes, keep its saves here, for a later --writable");
  addSelectionOptions(command, *options);
  addReportOptions(command, *options);
  addGameOptions(command, options->game, extensions, true);
  addDebuggerOptions(command, options->game.engine);
  command.action([options] { return runAndReport(*options); });
}

}  // namespace jsb
