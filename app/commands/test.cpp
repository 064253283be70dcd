#include "app/commands/Commands.h"
#include "app/test/TestRun.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

void addSelectionOptions(Subcommand& command, test::TestOptions& options) {
  const auto setShard = [&options](const std::string& text) { options.shard = test::Shard::parse(text); };
  command.option("--filter REGEX", options.filter, "Run only the tests whose full name matches, in any letter case");
  command.option("--shard I/N", setShard, "Run the I-th of N shares of the files");
  addJobsOption(command, options.jobs);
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
  const auto setResults = [&options](const std::string& folder) { options.resultsFolder = nonEmpty(folder); };
  command.option("--results-dir DIR", setResults, "Save the pictures of failed tests here (default: test-results)");
  command.flag("-u,--update-snapshots", options.updatesSnapshots, "Replace the stored snapshots that differ");
  command.flag("--ci", options.isCi, "Fail on a missing snapshot, in place of writing it");
  command.flag("--silent", options.isSilent, "Leave out what the tests and the game log");
  command.flag("--reveal-source", options.revealsSource, "Quote encrypted scripts in failures and in coverage");
  command.flag("--coverage", options.coverage, "Measure which of the game's code ran");
  command.option("--coverage-dir DIR", options.coverageFolder, "Write lcov.info here (default: coverage)");
}

/// Checks the options against each other, and lets scripts read the folders of tests.
test::TestOptions completed(test::TestOptions options) {
  if (!options.output.empty() && options.reporter.empty())
    throw Error("--output needs --reporter junit or tap, or html");
  if (!options.game.overlays.empty() && options.game.package.empty()) throw Error("--obb needs --game");
  std::error_code ignored;
  if (!options.game.application.earlierInstall.empty() &&
      !std::filesystem::is_directory(options.game.application.earlierInstall, ignored)) {
    throw Error(concat("--writable: ", options.game.application.earlierInstall, " is not a folder"));
  }
  if (options.paths.empty()) options.paths = {"."};
  for (const std::string& path : options.paths) {
    if (std::filesystem::is_directory(path, ignored)) options.game.application.allowRead.push_back(path);
  }
  return options;
}

}  // namespace

void defineTest(Subcommand& command, const Extensions& extensions) {
  const auto options = std::make_shared<test::TestOptions>();
  command.arguments("PATH", options->paths,
                    "Test files, or folders of *.test.ts, *.test.js and *.spec files (default: .)");
  command.option("--game PACKAGE", options->game.package,
                 "Mount this package as @assets/, and define `game` to play it");
  command.option("--writable DIR", options->game.application.earlierInstall,
                 "Start each file with a copy of these saves");
  addSelectionOptions(command, *options);
  addReportOptions(command, *options);
  options->game.addTo(command, extensions, true);
  addEngineOptions(command, options->engine);
  command.action([options] { return test::runTests(completed(*options)); });
}

}  // namespace jsb
