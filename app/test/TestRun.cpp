#include "app/test/TestRun.h"

#include "app/Annotations.h"
#include "app/Interrupts.h"
#include "app/OutputFile.h"
#include "app/Streams.h"
#include "app/test/ConsoleReporter.h"
#include "app/test/CoverageReport.h"
#include "app/test/HtmlReport.h"
#include "app/test/Reports.h"
#include "app/test/Watcher.h"
#include "app/test/WorkerMain.h"
#include "app/test/WorkerPool.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/File.h"
#include "runtime/base/TemporaryFolder.h"

namespace jsb::test {
namespace {

namespace fs = std::filesystem;

/// While it counts, V8 frees no context, and each boot of a real game holds over 10 MB.
constexpr std::size_t kFilesPerCoveringWorker = 8;

/// A report for machines takes standard output, unless it has a file.
std::FILE* consoleStream(const TestOptions& options) {
  return !options.reporter.empty() && options.output.empty() ? stderr : stdout;
}

void writeReport(const TestOptions& options, const std::vector<FileResult>& results) {
  if (options.reporter.empty()) return;
  const std::string report = (options.reporter == "junit" ? formatJunit
                              : options.reporter == "tap" ? formatTap
                                                          : formatHtml)(results);
  if (!options.output.empty()) return writeOutputFileAndFolders(options.output, report);
  const MutedWorkflowCommands muted(stderr);
  std::fflush(stdout);
  writeAll(fileno(stdout), report, "standard output");
}

void reportCoverage(const RunSetup& setup, const Game& game, const Coverage& coverage) {
  const std::unique_ptr<FileUtils> files = setup.options.game.application.extensions.makeFileUtils();
  files->setPackage(game.package);
  const CoverageBySource sources = coverage.bySource(*files);
  std::fputs(concat('\n', formatCoverageTable(sources)).c_str(), consoleStream(setup.options));
  writeLcov(sources, setup.options.coverageFolder, game.folder);
}

void annotateResults(std::FILE* stream, const std::vector<FileResult>& results) {
  if (!isUnderGithubActions()) return;
  for (const FileResult& file : results) {
    for (const TestResult& test : casesOf(file)) {
      const std::string title = concat(file.path, " › ", joinTitles(test.titles));
      for (const Failure& failure : test.failures)
        annotate(stream, LogLevel::Error, failure.place, title, failure.describe());
      if (test.isFlaky())
        annotate(stream, LogLevel::Warning, test.earlierFailures[0].place, "Flaky: " + title,
                 test.earlierFailures[0].describe());
    }
  }
}

/// The results in order of their paths, so that a report does not depend on --jobs.
std::vector<FileResult> runFiles(const RunSetup& setup, const std::vector<std::string>& files, Coverage& coverage) {
  const auto start = std::chrono::steady_clock::now();
  const bool hasDebugger = setup.options.engine.inspectPort.has_value();
  ConsoleReporter console(consoleStream(setup.options), files.size());
  std::vector<FileResult> results;
  std::size_t failures = 0;
  const auto finishFile = [&](FileResult file) {
    failures += file.count(Status::Failed) + (file.failures.empty() ? 0 : 1);
    const Job& job = setup.jobs.at(file.path);
    if (!job.options.package.empty()) file.phone = job.game->phone.describe(job.options.application.device);
    console.showFile(results.emplace_back(std::move(file)));
  };
  const WorkerPool::Setup workers{
      .jobs = hasDebugger ? 1 : setup.options.jobs,
      .filesPerWorker = setup.options.coverage && !hasDebugger ? kFilesPerCoveringWorker : SIZE_MAX,
      .stopsStuckWorkers = !hasDebugger,
      .serve = std::bind_front(serveFiles, std::cref(setup)),
      .onFileDone = finishFile,
      .onCoverage = [&](const CoveredScript& script) { coverage.add(script); },
      .hasEnough = [&] { return setup.options.bail > 0 && failures >= setup.options.bail; },
      .onProgress = [&](const auto& running) { console.showProgress(running); },
  };
  {
    const MutedWorkflowCommands muted(consoleStream(setup.options));
    WorkerPool(workers, files).run();
    if (pendingInterrupt() == 0) console.showTotals(results, secondsSince(start));
  }
  std::ranges::sort(results, {}, &FileResult::path);
  annotateResults(consoleStream(setup.options), results);
  return results;
}

/// A filter that matches nothing is a mistake, except in a shard, since another shard may hold the match.
bool isFilterUnmatched(const TestOptions& options, const std::vector<FileResult>& results) {
  const auto hasRun = [](const FileResult& file) { return file.hasFailed() || file.count(Status::Passed) > 0; };
  return !options.filter.empty() && options.shard.count == 1 && std::ranges::none_of(results, hasRun);
}

int failRun(const std::string& reason) {
  printLog(LogLevel::Error, reason);
  return kFailed;
}

/// The packages that a run has opened, by their paths and overlays.
class OpenGames {
 public:
  std::shared_ptr<const Game> of(const GameOptions& options) {
    std::shared_ptr<const Game>& game = _games[{options.package, options.overlays}];
    if (!game) game = std::make_shared<Game>(Game::open(options.package, options.overlays, options.application.key));
    return game;
  }

 private:
  std::map<std::pair<std::string, std::vector<std::string>>, std::shared_ptr<const Game>> _games;
};

int runOnce(const TestOptions& options) {
  const TemporaryFolder temporary;
  RunSetup setup{options, temporary.path()};
  std::vector<NamedDevice> devices = options.game.selectDevices();
  if (devices.empty()) devices.push_back({"", "{}"});
  OpenGames games;
  games.of(options.game);
  const std::vector<std::string> found = findTestFiles(options.paths);
  if (found.empty()) {
    writeReport(options, {{"jsb test", {}, {{"No test files were found."}}}});
    return failRun(concat("no *.test.js or *.spec.js file, nor one in TypeScript, in ",
                          options.paths.size() > 1 ? "those folders" : options.paths[0]));
  }

  std::vector<std::string> names;
  for (const std::string& path : found) {
    for (const NamedDevice& device : devices) {
      GameOptions own = options.game;
      own.application.device.change(device.changes);
      own.addThoseOf(path);
      names.push_back(device.name.empty() ? path : concat(path, " [", device.name, ']'));
      setup.jobs[names.back()] = {path, device.name, own, games.of(own)};
    }
  }
  Coverage coverage;
  names = options.shard.select(names);
  std::vector<FileResult> results = runFiles(setup, names, coverage);
  if (pendingInterrupt() != 0) {
    results.push_back({"jsb test",
                       {},
                       {{concat("The run was ", describeInterrupt(), " after ", results.size(), " of ",
                                countOf(names.size(), "file"), '.')}}});
  }
  writeReport(options, results);
  if (pendingInterrupt() != 0) return kFailed;
  for (const std::string& warning : options.game.filter.takeWarnings()) printLog(LogLevel::Warning, warning);
  if (options.coverage) reportCoverage(setup, *setup.jobs.begin()->second.game, coverage);
  if (isFilterUnmatched(options, results)) return failRun("no test matches --filter " + options.filter);
  return std::ranges::any_of(results, &FileResult::hasFailed) ? kFailed : kPassed;
}

Watcher watchInputs(const TestOptions& options) {
  std::vector<std::string> inputs{options.game.package, options.game.application.earlierInstall};
  for (const auto* more : {&options.paths, &options.game.overlays, &options.game.application.preludes,
                           &options.game.application.allowRead}) {
    inputs.insert(inputs.end(), more->begin(), more->end());
  }
  for (const std::string& path : options.paths) {
    if (fs::is_regular_file(path)) inputs.push_back(fs::absolute(path).parent_path());  // For its helpers.
  }
  std::vector<std::string> outputs = options.game.application.allowWrite;
  outputs.insert(outputs.end(),
                 {options.output, options.resultsFolder, options.coverageFolder, options.engine.cacheFolder});
  std::erase(inputs, "");
  std::erase(outputs, "");
  return {inputs, outputs};
}

int runOnEachChange(const TestOptions& options) {
  Watcher watcher = watchInputs(options);
  runOnce(options);
  for (;;) {
    if (pendingInterrupt() == 0) printLine(stderr, "\nWatching for changes. Press Ctrl-C to stop.\n");
    if (!watcher.waitForChange()) return kFailed;
    if (const auto failure = failureOf([&] { runOnce(options); })) {
      printLog(LogLevel::Error, *failure);  // A package may be half written.
    }
  }
}

}  // namespace

int runTests(const TestOptions& options) {
  if (!options.reporter.empty())
    options.output.empty() ? checkStandardOutput() : checkOutputFileAndFolders(options.output);
  if (options.coverage) checkLcovFolder(options.coverageFolder);
  deferInterrupts();
  try {
    return options.watch ? runOnEachChange(options) : runOnce(options);
  } catch (const std::exception& error) {
    // The report of an earlier run must not pass for this one's. The first error is the one to show.
    if (!options.output.empty()) failureOf([&] { writeReport(options, {{"jsb test", {}, {{error.what()}}}}); });
    throw;
  }
}

}  // namespace jsb::test
