#include "app/test/TestRun.h"

#include "app/test/FileRun.h"
#include "app/test/InlineSnapshots.h"
#include "app/test/KeptInstall.h"
#include "app/test/Shares.h"
#include "host/Interrupts.h"
#include "host/SweptFolder.h"
#include "runtime/base/Attempt.h"

namespace jsb::test {
namespace {

/// While it counts, V8 frees no context, and each boot of a real game holds over 10 MB.
constexpr std::size_t kFilesPerCoveringWorker = 8;
/// A worker stops its own scripts well within this time, unless it is stuck in native code.
constexpr double kKillAfterSeconds = 3;
constexpr double kSecondsBetweenProgress = 0.1;

/// Each file under each device, in this shard. A package is opened once.
std::vector<Job> planJobs(const TestOptions& options, const std::vector<std::string>& files) {
  std::map<std::pair<std::string, std::vector<std::string>>, std::shared_ptr<const Game>> games;
  const auto gameOf = [&games](const GameOptions& own) {
    std::shared_ptr<const Game>& game = games[{own.package, own.overlays}];
    return game ? game : game = std::make_shared<Game>(Game::open(own.package, own.overlays, own.application.key));
  };
  gameOf(options.game);
  std::vector<NamedDevice> devices = options.game.selectDevices();
  if (devices.empty()) devices.push_back({"", "{}"});
  std::vector<Job> jobs;
  for (std::size_t index = 0; index < files.size() * devices.size(); ++index) {
    if (!options.shard.has(index)) continue;
    const std::string& path = files[index / devices.size()];
    const NamedDevice& device = devices[index % devices.size()];
    GameOptions own = options.game;
    own.application.device.change(device.changes);
    own.addThoseOf(path);
    jobs.push_back(
        {device.name.empty() ? path : concat(path, " [", device.name, ']'), path, device.name, own, gameOf(own)});
  }
  return jobs;
}

/// Gathers what the workers tell into each file's result.
class Runner {
 public:
  Runner(const TestOptions& options, const std::vector<Job>& jobs,
         const std::vector<std::unique_ptr<Reporter>>& reporters)
      : _options(options), _jobs(jobs), _reporters(reporters) {}

  void run(const SweptFolder& temporary) {
    result.filesLeftOut = _jobs.size();
    Processes workers{.jobCount = _jobs.size(),
                      .atOnce = _hasDebugger ? 1 : _options.jobs,
                      .jobsInEach = _options.coverage && !_hasDebugger ? kFilesPerCoveringWorker : SIZE_MAX,
                      .work = [&](Worker& worker) { FileRun::serve(_options, _jobs, temporary.path(), worker); },
                      .onMessage = std::bind_front(&Runner::hear, this),
                      .onEnd = std::bind_front(&Runner::finish, this),
                      .findStuck = std::bind_front(&Runner::findStuck, this),
                      .goesOn = [this] { return showProgress(), _options.bail == 0 || _failures < _options.bail; }};
    workers.run();
  }

  TestsResult result;
  Coverage coverage;
  InlineSnapshots inlineSnapshots;

 private:
  struct UnderWay {
    FileResult file;
    Step step = {};
    Stopwatch stepTime = {};
  };

  UnderWay& underWay(std::size_t job) { return _underWay.try_emplace(job, UnderWay{{_jobs[job].name}}).first->second; }

  void hear(std::size_t job, const std::string& tag, const nlohmann::json& body) {
    UnderWay& own = underWay(job);
    if (tag == kStepTag) std::tie(own.step, own.stepTime) = std::pair(body.get<Step>(), Stopwatch());
    if (tag == kTestResultTag) own.file.tests.push_back(body);
    if (tag == kEvidenceTag) body.get_to(own.file.tests.back().evidence);
    if (tag == kProblemTag) own.file.failures.push_back(body);
    if (tag == kLoggedTextTag) own.file.output += body.get<std::string>();
    if (tag == kCoveredScriptTag) coverage.add(body);
    if (tag == kInlineSnapshotTag) inlineSnapshots.add(body);
    if (tag == kFileReadTag) result.filesRead.insert(body.get<std::string>());
  }

  /// Under a debugger, a script may stand still for any time.
  std::optional<Problem> findStuck(std::size_t job) {
    const auto& [file, step, stepTime] = underWay(job);
    if (_hasDebugger || step.timeoutSeconds == 0 || stepTime.seconds() < step.timeoutSeconds + kKillAfterSeconds)
      return {};
    return Problem{Problem::Kind::Stopped, step.describeTimeout() + ": it is stuck in native code."};
  }

  void finish(std::size_t job, double seconds, std::optional<Problem> fault) {
    auto [file, step, stepTime] = std::move(underWay(job));
    _underWay.erase(job);
    if (fault) {
      if (fault->kind == Problem::Kind::Crashed)
        fault->message = concat("The ", step.kind, " crashed: ", fault->message, '.');
      fault->message += "\nThe rest of the file did not run.";
      step.titles.empty() ? file.failures.push_back(*fault)
                          : file.tests.push_back({step.titles, Status::Failed, stepTime.seconds(), {*fault}});
    }
    --result.filesLeftOut;
    if (_options.watch) result.filesRead.insert(std::filesystem::absolute(_jobs[job].path));
    if (file.tests.empty() && file.failures.empty()) return;
    file.seconds = seconds;
    const GameOptions& own = _jobs[job].options;
    if (!own.package.empty()) file.phone = _jobs[job].game->phone.describe(own.application.device);
    _failures += file.count(Status::Failed) + (file.failures.empty() ? 0 : 1);
    for (const auto& reporter : _reporters) reporter->onFile(file);
    result.files.push_back(std::move(file));
  }

  void showProgress() {
    if (_underWay.empty() || steadySeconds() < _nextProgress) return;
    _nextProgress = steadySeconds() + kSecondsBetweenProgress;
    std::vector<const FileResult*> running;
    for (const auto& each : _underWay) running.push_back(&each.second.file);
    for (const auto& reporter : _reporters) reporter->onProgress(running);
  }

  const TestOptions& _options;
  const std::vector<Job>& _jobs;
  const std::vector<std::unique_ptr<Reporter>>& _reporters;
  const bool _hasDebugger = _options.game.engine.inspectPort.has_value();
  std::map<std::size_t, UnderWay> _underWay;
  std::size_t _failures = 0;
  double _nextProgress = 0;
};

void judgeCoverage(const TestOptions& options, TestsResult& result) {
  Shares all;
  for (const auto& [name, source] : result.coverage.value_or(CoverageBySource())) all.add(source);
  for (const auto& [name, least] : options.coverageThresholds) {
    const Share& share = name == "lines" ? all.lines : name == "code" ? all.code : all.functions;
    if (least > 0 && all.lines.total == 0) {
      result.refusals.push_back(concat("no code was covered, and the threshold for ", name, " is ", least, '%'));
    } else if (static_cast<double>(share.run) * 100 < least * static_cast<double>(share.total)) {
      result.refusals.push_back(
          concat("the coverage of ", name, " is ", share.percent(), ", under the threshold of ", least, '%'));
    }
  }
}

void checkInstallCanBeKept(const TestOptions& options, const std::vector<Job>& jobs) {
  if (jobs.size() != 1) {
    throw Error(
        concat("--keep-install needs one test file on one device, since each has an install of its own; this run has ",
               jobs.size()));
  }
  std::error_code ignored;
  if (std::filesystem::equivalent(options.keptInstall, jobs.front().options.application.earlierInstall, ignored))
    throw Error("--keep-install would replace the install that the test starts from; name another folder");
  checkFreeForInstall(options.keptInstall);
}

/// A save from a test that went wrong would only mislead those that start from it.
void keepIfPassed(const std::string& writablePath, const std::string& folder, TestsResult& result) {
  if (result.hasFailed())
    return result.notes.push_back(concat("No install was kept in ", folder, ", since the run failed."));
  if (result.files.empty() || result.files.front().count(Status::Passed) == 0)
    return result.refusals.push_back(concat("--keep-install: no test ran, so nothing was kept in ", folder));
  const auto failure = failureOf([&] { keepInstall(writablePath, folder); });
  failure ? result.refusals.push_back(*failure)
          : result.notes.push_back(concat("Kept the install. To start from it, pass --writable ", shellWord(folder)));
}

TestsResult runJobs(const TestOptions& options, const std::vector<Job>& jobs,
                    const std::vector<std::unique_ptr<Reporter>>& reporters) {
  const Stopwatch time;
  for (const auto& reporter : reporters) reporter->onStart(jobs.size());
  Runner runner(options, jobs, reporters);
  const SweptFolder temporary;
  runner.run(temporary);
  TestsResult result = std::move(runner.result);
  result.seconds = time.seconds();
  std::ranges::sort(result.files, {}, &FileResult::path);
  if (pendingInterrupt() != 0) {
    result.refusals.push_back(concat("The run was ", describeInterrupt(), " after ", result.files.size(), " of ",
                                     countOf(jobs.size(), "file"), '.'));
    return result;
  }
  runner.inlineSnapshots.write(result.notes, result.refusals);
  // A filter that matches nothing is a mistake, except in a shard, since another shard may hold the match.
  const auto hasRun = [](const FileResult& file) { return file.hasFailed() || file.count(Status::Passed) > 0; };
  if (!options.filter.empty() && options.shard.count == 1 && !result.files.empty() &&
      std::ranges::none_of(result.files, hasRun))
    result.refusals.push_back("no test matches --filter " + options.filter);
  result.warnings = options.game.filter.takeWarnings();
  if (options.coverage) {
    const std::unique_ptr<FileUtils> files = options.game.application.extensions.makeFileUtils();
    if (!jobs.empty()) {
      files->setPackage(jobs.front().game->package);
      result.packageFolder = jobs.front().game->folder;
    }
    result.coverage = runner.coverage.bySource(*files);
    judgeCoverage(options, result);
  }
  if (!options.keptInstall.empty())
    keepIfPassed(temporary.path() + FileRun::kFolderToKeep, options.keptInstall, result);
  return result;
}

}  // namespace

TestsResult runTests(const TestOptions& options, const std::vector<std::unique_ptr<Reporter>>& reporters) {
  const std::vector<std::string> files = findTestFiles(options.paths, options.game.package, options.mayHaveNoTests);
  const std::vector<Job> jobs = planJobs(options, files);
  if (!options.keptInstall.empty()) checkInstallCanBeKept(options, jobs);
  TestsResult result = files.empty() ? TestsResult() : runJobs(options, jobs, reporters);
  const bool hasNoTests = files.empty() || (result.files.empty() && options.shard.count == 1 && !result.hasFailed());
  if (hasNoTests) {
    const std::string place = options.paths.size() > 1 ? "those folders" : options.paths[0];
    (options.mayHaveNoTests ? result.warnings : result.refusals)
        .push_back("no *.test.js or *.spec.js file, nor one in TypeScript or in __tests__, in " + place);
  }
  if (const std::string config = findJestConfig(options.paths); !config.empty())
    result.warnings.push_back(
        concat("jsb does not read ", config, ", so none of its settings hold; see jsb.config.json"));
  for (const auto& reporter : reporters) reporter->onEnd(result);
  return result;
}

}  // namespace jsb::test
