#include "app/test/TestRun.h"

#include "app/test/FileRun.h"
#include "host/Interrupts.h"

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

  void run() {
    const TemporaryFolder temporary;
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

  std::vector<FileResult> results;
  Coverage coverage;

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
    file.seconds = seconds;
    const GameOptions& own = _jobs[job].options;
    if (!own.package.empty()) file.phone = _jobs[job].game->phone.describe(own.application.device);
    _failures += file.count(Status::Failed) + (file.failures.empty() ? 0 : 1);
    for (const auto& reporter : _reporters) reporter->onFile(file);
    results.push_back(std::move(file));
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

TestsResult runJobs(const TestOptions& options, const std::vector<Job>& jobs,
                    const std::vector<std::unique_ptr<Reporter>>& reporters) {
  const Stopwatch time;
  for (const auto& reporter : reporters) reporter->onStart(jobs.size());
  Runner runner(options, jobs, reporters);
  runner.run();
  TestsResult result{.files = std::move(runner.results), .seconds = time.seconds()};
  std::ranges::sort(result.files, {}, &FileResult::path);
  if (pendingInterrupt() != 0) {
    result.refusal = concat("The run was ", describeInterrupt(), " after ", result.files.size(), " of ",
                            countOf(jobs.size(), "file"), '.');
    return result;
  }
  // A filter that matches nothing is a mistake, except in a shard, since another shard may hold the match.
  const auto hasRun = [](const FileResult& file) { return file.hasFailed() || file.count(Status::Passed) > 0; };
  if (!options.filter.empty() && options.shard.count == 1 && std::ranges::none_of(result.files, hasRun))
    result.refusal = "no test matches --filter " + options.filter;
  result.warnings = options.game.filter.takeWarnings();
  if (options.coverage) {
    const std::unique_ptr<FileUtils> files = options.game.application.extensions.makeFileUtils();
    if (!jobs.empty()) {
      files->setPackage(jobs.front().game->package);
      result.packageFolder = jobs.front().game->folder;
    }
    result.coverage = runner.coverage.bySource(*files);
  }
  return result;
}

}  // namespace

bool runTests(const TestOptions& options, const std::vector<std::unique_ptr<Reporter>>& reporters) {
  const std::vector<std::string> files = findTestFiles(options.paths);
  const std::vector<Job> jobs = planJobs(options, files);
  const std::string place = options.paths.size() > 1 ? "those folders" : options.paths[0];
  const TestsResult result =
      files.empty() ? TestsResult{.refusal = "no *.test.js or *.spec.js file, nor one in TypeScript, in " + place}
                    : runJobs(options, jobs, reporters);
  for (const auto& reporter : reporters) reporter->onEnd(result);
  return !result.hasFailed();
}

}  // namespace jsb::test
