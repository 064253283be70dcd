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
  std::fflush(stdout);
  options.output.empty() ? writeAll(fileno(stdout), report, "standard output")
                         : writeOutputFileAndFolders(options.output, report);
}

void reportCoverage(const RunSetup& setup, const Coverage& coverage) {
  const std::unique_ptr<FileUtils> files = setup.options.application.extensions.makeFileUtils();
  files->setPackage(setup.game.package);
  const CoverageBySource sources = coverage.bySource(*files);
  std::fputs(concat('\n', formatCoverageTable(sources)).c_str(), consoleStream(setup.options));
  writeLcov(sources, setup.options.coverageFolder, setup.game.folder);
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
    if (setup.options.isSilent) file.output.clear();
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

int runOnce(const TestOptions& options) {
  const TemporaryFolder temporary;
  RunSetup setup{options, Game::open(options.game, options.overlays), temporary.path()};
  const std::vector<std::string> found = findTestFiles(options.paths);
  if (found.empty()) {
    writeReport(options, {{"jsb test", {}, {{"No test files were found."}}}});
    return failRun(concat("no *.test.js or *.spec.js file, nor one in TypeScript, in ",
                          options.paths.size() > 1 ? "those folders" : options.paths[0]));
  }

  std::vector<std::string> names;
  for (const std::string& path : found) {
    for (const NamedDevice& device : options.devices.empty() ? std::vector<NamedDevice>(1) : options.devices) {
      setup.jobs[names.emplace_back(device.name.empty() ? path : concat(path, " [", device.name, ']'))] = {path,
                                                                                                           device};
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
  if (options.coverage) reportCoverage(setup, coverage);
  if (isFilterUnmatched(options, results)) return failRun("no test matches --filter " + options.filter);
  return std::ranges::any_of(results, &FileResult::hasFailed) ? kFailed : kPassed;
}

Watcher watchInputs(const TestOptions& options) {
  std::vector<std::string> inputs{options.game, options.application.earlierInstall};
  for (const auto* more :
       {&options.paths, &options.overlays, &options.application.preludes, &options.application.allowRead}) {
    inputs.insert(inputs.end(), more->begin(), more->end());
  }
  for (const std::string& path : options.paths) {
    if (fs::is_regular_file(path)) inputs.push_back(fs::absolute(path).parent_path());  // For its helpers.
  }
  std::vector<std::string> outputs = options.application.allowWrite;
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
