#include "app/run/GameRun.h"

#include <boost/algorithm/string/replace.hpp>
#include <filesystem>

#include "app/Annotations.h"
#include "app/Interrupts.h"
#include "app/OutputFile.h"
#include "app/Streams.h"
#include "host/EarlierInstall.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"
#include "runtime/media/ImageWriter.h"
#include "runtime/sourcemap/StackMapper.h"

namespace jsb {
namespace {

constexpr std::uint64_t kDefaultFrames = 600;
constexpr double kScreenshotSeconds = 60;

double millisecondsSince(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void printOutput(std::FILE* logStream, LogLevel level, std::string_view text) {
  level == LogLevel::Info ? printLine(logStream, printable(text)) : printLog(level, text);
}

int conclude(const Report& report, const RunOptions& options) {
  if (options.timeoutSeconds > 0)
    giveUpStalledStreamsAfter(static_cast<int>(std::min(options.timeoutSeconds + 1, 1e9)));
  printSummary(report);
  for (const Problem& error : report.errors) {
    annotate(stderr, LogLevel::Error, error.frames.empty() ? "" : describePlace(error.frames.front()), "jsb",
             error.message);
  }
  if (!options.reportFile.empty()) writeReport(report, options.reportFile);
  return report.exitStatus();
}

}  // namespace

void addRunCallOptions(Subcommand& command, RunCall& call, const Extensions& extensions) {
  addRunOptions(command, call.run);
  call.addTo(command, extensions);
  addEngineOptions(command, call.engine);
}

int GameRun::perform(RunCall& call, const std::function<void(GameRun&)>& use) {
  checkOutputFile(call.run.reportFile);
  Report report;
  se::ScriptEngine engine;
  std::optional<Application> application;
  try {
    if (const auto failure = failureOf([&] { checkOutputFileAndFolders(call.run.screenshotFile); }))
      throw Error("--screenshot: " + *failure);
    const auto start = std::chrono::steady_clock::now();
    Game game = call.openOnOnePhone();
    report.addTime("mount", millisecondsSince(start));

    deferInterrupts();
    call.engine.applyTo(engine);
    GameRun run(application.emplace(engine, std::move(game), call.application), call, report);
    use(run);
    for (const std::string& warning : call.filter.takeWarnings()) logWarning(warning);
    run.fillReport();
  } catch (const std::exception& error) {
    report.errors.push_back({Problem::Kind::Unusable, error.what()});
    report.isUnusable = true;
  }
  return conclude(report, call.run);
}

GameRun::GameRun(Application& application, const RunCall& call, Report& report)
    : Listener(application),
      _application(application),
      _options(call.run),
      _report(report),
      _verdict(application, call.filter, std::bind_front(printOutput, call.run.logStream)) {
  report.device = application.phone().options.device;
  report.phone = application.describePhone();
}

std::unique_ptr<Watchdog> GameRun::startWatchdog() {
  se::ScriptEngine& engine = _application.engine();
  const auto giveUp = [this](const std::string& reason) { abandon(reason); };
  engine.setFatalErrorCallback(giveUp);
  const auto stop = [this](const std::string& reason) {
    _application.interrupt(reason);
    giveUpStalledStreamsAfter(2);
  };
  auto watchdog = std::make_unique<Watchdog>(engine, stop, giveUp);
  watchdog->arm(_options.timeoutSeconds, concat("timeout: the run is still going after ", _options.timeoutSeconds,
                                                " s (see --timeout and --frames)"));
  return watchdog;
}

void GameRun::underTimeLimit(const std::function<void()>& work) {
  _phaseStart = std::chrono::steady_clock::now();
  const std::unique_ptr<Watchdog> watchdog = startWatchdog();
  work();
  _application.engine().mainLoopUpdate();  // Reports a stop that came between two scripts.
  endPhase("check");
  _application.phone().loop.clear();
}

void GameRun::play(const std::function<void()>& atEnd) {
  if (!_application.hasTemporaryInstall()) warnIfMoved(_application.writablePath());
  _phaseStart = std::chrono::steady_clock::now();
  se::ScriptEngine& engine = _application.engine();
  const std::unique_ptr<Watchdog> watchdog = startWatchdog();

  bool isRunning = _application.boot();
  _report.isUnusable =
      !isRunning && std::ranges::count(_verdict.problems(), Problem::Kind::UnreadableScript, &Problem::kind) > 0;
  while (isRunning && !engine.isTerminated()) {
    const std::optional<std::uint64_t> ticks = nextStep();
    if (!ticks) break;
    if (_application.phone().link.wantsRestart) isRunning = _application.boot();
    if (isRunning) playFrame(*ticks);
  }
  if (!isRunning && !engine.isTerminated()) _verdict.noteUnplayed("the game did not boot");
  if (isRunning && !engine.isTerminated()) {
    _verdict.judgeEnding(Verdict::Pausing::Fails, _options.expectedScene);
    _report.nodes = _application.observer().countNodes();
    noteWhatIsAwaited();
    atEnd();
  }
  engine.mainLoopUpdate();  // Reports a stop that came between two scripts.
  endPhase(_application.isCreatorBuild() && !_hasLaunched ? "launch" : "frames");
  if (!_options.screenshotFile.empty() && pendingInterrupt() == 0) {
    watchdog->arm(kScreenshotSeconds, "timeout: the engine never finished drawing the screenshot");
    saveScreenshot();
  }
  _playedProgress = _application.progress();
  _application.phone().loop.clear();
}

void GameRun::onStage(Application::Stage stage) {
  using Stage = Application::Stage;
  if (stage == Stage::VmEnding) endPhase("frames");
  if (stage == Stage::VmStarted) endPhase("start");
  if (stage == Stage::BuiltinRan) endPhase("builtin");
  if (stage == Stage::MainRan) endPhase("main");
  if (_application.progress().launchScene && !std::exchange(_hasLaunched, true)) {
    endPhase("launch");
    _report.frames = 0;
  }
}

std::optional<std::uint64_t> GameRun::nextStep() {
  const HostLink& link = _application.phone().link;
  if (link.wantsClose) return std::nullopt;
  if (!_application.isCreatorBuild()) return nextStepOfPlainScript();
  if (_hasLaunched && _report.frames < _options.frames.value_or(kDefaultFrames)) return 1;
  // Even when the frames are used up, a restart that is under way must reach its scene.
  return _verdict.isLaunching() && !(_hasLaunched && link.wantsRestart) ? std::optional(1) : std::nullopt;
}

std::optional<std::uint64_t> GameRun::nextStepOfPlainScript() {
  Phone& phone = _application.phone();
  // An interval that throws would otherwise keep a failed run going until the timeout.
  if (_verdict.hasFailed() && ++_stepsSinceFailure > kDefaultFrames) return std::nullopt;
  const std::uint64_t limit = _options.frames.value_or(phone.ticksForever() ? kDefaultFrames : UINT64_MAX);
  if (_report.frames >= limit) return std::nullopt;
  const std::optional<std::uint64_t> ticks = phone.link.wantsRestart ? 1 : phone.ticksUntilDue();
  return ticks ? std::optional(std::min(*ticks, limit - _report.frames)) : std::nullopt;
}

/// A Creator build's frames count from its launch scene, and no further than the limit.
void GameRun::playFrame(std::uint64_t ticks) {
  if (!_application.isCreatorBuild() || (_hasLaunched && _report.frames < _options.frames.value_or(kDefaultFrames))) {
    _report.frames += ticks;
  }
  _application.frame(ticks);
  if (_application.isCreatorBuild() && !_hasLaunched) _report.frames = 0;
}

void GameRun::noteWhatIsAwaited() {
  if (_application.progress().scenes.size() != 1) return;
  _report.awaited = _application.observer().findObstacles();
  for (const std::string& url : _application.phone().network.unansweredUrls()) {
    _report.awaited.push_back(concat("the request to ", url, " is unanswered"));
  }
  for (std::string& clause : _report.awaited)
    _verdict.keepWarning(clause.insert(0, "the run ended on its launch scene, and "));
}

/// A picture that was asked for and is not there makes the call unusable, whatever the verdict on the game.
void GameRun::saveScreenshot() {
  const auto failure = failureOf([&] {
    _application.engine().resume();
    const draw::Picture picture = _application.paint(_application.observer().collectScreen());
    writeOutputFileAndFolders(_options.screenshotFile, encodeImage(ImageFormat::Png, picture.bitmap));
    picture.warnOfOmissions();
  });
  if (failure) _verdict.add({Problem::Kind::Unusable, "--screenshot: " + *failure});
  _report.isUnusable |= failure.has_value();
}

void GameRun::endPhase(const std::string& phase) {
  _report.addTime(phase, millisecondsSince(std::exchange(_phaseStart, std::chrono::steady_clock::now())));
}

void GameRun::fillReport() {
  _report.isCreatorBuild = _application.isCreatorBuild();
  _report.progress = _playedProgress.value_or(_application.progress());
  _report.errors = _verdict.problems();
  _report.warnings = _verdict.warnings();
  // A fresh install's random folder would make each run's report differ.
  const auto tidy = [this](std::string& text) {
    if (_application.hasTemporaryInstall()) boost::replace_all(text, _application.writablePath(), "<writable>/");
  };
  StackMapper mapper(_application.files(), _application.scripts());
  for (Problem& error : _report.errors) {
    tidy(error.message = mapper.map(error.message));
    for (StackFrame& frame : error.frames) tidy((frame = mapper.map(frame)).file);
  }
  std::ranges::for_each(_report.warnings, tidy);
}

void GameRun::abandon(const std::string& reason) {
  _verdict.add({Problem::Kind::Stopped, reason});
  const auto failure = failureOf<std::exception>([this] {
    fillReport();
    conclude(_report, _options);
  });
  if (failure) printLog(LogLevel::Error, *failure);
  std::error_code ignored;
  if (_application.hasTemporaryInstall()) std::filesystem::remove_all(_application.writablePath(), ignored);
  std::fflush(stdout);
  endIfInterrupted();
  std::_Exit(kFailed);
}

}  // namespace jsb
