#include "app/run/GameRun.h"

#include <boost/algorithm/string/replace.hpp>
#include <filesystem>

#include "app/Interrupts.h"
#include "app/Watchdog.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"
#include "runtime/sourcemap/StackMapper.h"

namespace jsb {
namespace {

constexpr std::uint64_t kDefaultFrames = 600;
constexpr std::uint64_t kLongestWaitForScene = 60 * EventLoop::kTicksPerSecond;
/// A third of a second with no frame is a freeze; so is a shorter run in which none was drawn at all.
constexpr std::uint64_t kTicksThatMakeAFreeze = 20;
constexpr std::uint64_t kTicksToFirstFrame = 5;

}  // namespace

GameRun::GameRun(Application& application, RunOptions options)
    : _application(application), _options(std::move(options)), _journal(application.engine(), _options.ignoredErrors) {}

Report GameRun::play(Report report) {
  _report = std::move(report);
  _phaseStart = std::chrono::steady_clock::now();
  se::ScriptEngine& engine = _application.engine();
  const auto giveUp = [this](const std::string& reason) { abandon(reason); };
  engine.setFatalErrorCallback(giveUp);
  Watchdog watchdog(engine, std::bind_front(&Application::interrupt, &_application), giveUp);
  watchdog.arm(_options.timeoutSeconds, concat("timeout: the run is still going after ", _options.timeoutSeconds,
                                               " s (see --timeout and --frames)"));

  bool isRunning = boot();
  _report.isUnusable = !isRunning && _journal.sawUnreadableScript();
  while (isRunning && !engine.isTerminated()) {
    const std::optional<std::uint64_t> ticks = nextStep();
    if (!ticks) break;
    if (_application.requests().restart) {
      ++_report.restarts;
      endPhase("frames");
      isRunning = boot();
    }
    if (!isRunning) break;
    _application.tick(*ticks);
    _boot.ticks += *ticks;
    if (_report.engineVersion && !_report.launchScene) {
      _ticksBeforeLaunch += *ticks;
    } else if (!_report.engineVersion || _report.frames < _options.frames.value_or(kDefaultFrames)) {
      _report.frames += *ticks;
    }
    observe();
  }
  if (isRunning && !engine.isTerminated()) judge();
  engine.mainLoopUpdate();  // Reports a stop that came between two scripts.
  endPhase(_report.engineVersion && !_report.launchScene ? "launch" : "frames");

  _application.loop().clear();
  watchdog.disarm();
  return finishedReport();
}

bool GameRun::boot() {
  _boot = {};
  const auto phase = [this](const char* name, bool succeeded) {
    endPhase(name);
    return succeeded;
  };
  if (!phase("start", _application.start()) || !phase("builtin", _application.runBuiltin())) return false;
  const bool hasRun = phase("main", _application.runMain());
  observe();
  if (!hasRun && !_journal.hasFailed() && !_application.engine().isTerminated())
    _journal.addError("the entry script could not be loaded");
  // After an exception, what main.js had set going still runs, as on a phone.
  return hasRun || !_journal.sawUnreadableScript();
}

std::optional<std::uint64_t> GameRun::nextStep() {
  if (_application.requests().close) return std::nullopt;
  if (!_report.engineVersion) return nextStepOfPlainScript();
  if (!_report.launchScene) {
    const std::uint64_t patience = _journal.hasFailed() ? kDefaultFrames : kLongestWaitForScene;
    return _ticksBeforeLaunch < patience ? std::optional(1) : std::nullopt;
  }
  if (_report.frames < _options.frames.value_or(kDefaultFrames)) return 1;
  // The frames are used up, but a restart that is under way must still reach its scene.
  const bool isBooting = !_boot.hasScene && !_application.requests().restart && _boot.ticks < kLongestWaitForScene;
  return isBooting ? std::optional(1) : std::nullopt;
}

std::optional<std::uint64_t> GameRun::nextStepOfPlainScript() {
  // An interval that throws would otherwise keep a failed run going until the timeout.
  if (_journal.hasFailed() && ++_stepsSinceFailure > kDefaultFrames) return std::nullopt;
  const std::uint64_t limit = _options.frames.value_or(_application.ticksForever() ? kDefaultFrames : UINT64_MAX);
  if (_report.frames >= limit) return std::nullopt;
  const std::optional<std::uint64_t> ticks = _application.requests().restart ? 1 : _application.ticksUntilDue();
  return ticks ? std::optional(std::min(*ticks, limit - _report.frames)) : std::nullopt;
}

void GameRun::observe() {
  const std::optional<GameState> state = _application.observe();
  if (!state) return;
  if (!_report.engineVersion) _report.frames = 0;
  _report.engineVersion = state->engineVersion;
  _journal.noteCreatorBuild();
  if (!state->scene) return;

  _report.scene = state->scene;
  if (!_report.launchScene) {
    _report.launchScene = state->scene;
    endPhase("launch");
  }
  if (_boot.hasScene) {
    const bool hasAdvanced = state->totalFrames != _boot.totalFrames;
    _boot.hasAdvanced |= hasAdvanced;
    _boot.stalledTicks = hasAdvanced ? 0 : _boot.stalledTicks + 1;
  }
  _boot.hasScene = true;
  _boot.totalFrames = state->totalFrames;
}

void GameRun::judge() {
  if (!_report.engineVersion) return;
  _report.nodes = _application.countNodes();
  const bool isRestarting = _report.launchScene && _application.requests().restart;
  if (!_boot.hasScene && !isRestarting) {
    _journal.addError(concat("no scene was running ", countOf(_boot.ticks, "tick"), " after the ",
                             _report.restarts > 0 ? "restart" : "boot"));
  }
  const bool isFrozen = _boot.stalledTicks >= (_boot.hasAdvanced ? kTicksThatMakeAFreeze : kTicksToFirstFrame);
  if (isFrozen && !_application.requests().close && !isRestarting) {
    _journal.addError(concat("the frames froze: the engine's count stood at ", _boot.totalFrames, " for the last ",
                             countOf(_boot.stalledTicks, "tick")));
  }
}

void GameRun::endPhase(const std::string& phase) {
  const auto now = std::chrono::steady_clock::now();
  _report.addTime(phase, std::chrono::duration<double, std::milli>(now - std::exchange(_phaseStart, now)).count());
}

Report GameRun::finishedReport() {
  Report report = _report;
  _journal.fill(report);
  // A fresh install's random folder would make each run's report differ.
  const auto tidy = [this](std::string& text) {
    if (_application.hasTemporaryInstall()) boost::replace_all(text, _application.writablePath(), "<writable>/");
  };
  StackMapper mapper(_application.files(), _application.scripts());
  for (Problem& error : report.errors) {
    tidy(error.message = mapper.map(error.message));
    tidy(error.stack = mapper.map(error.stack));
  }
  for (std::string& warning : report.warnings) tidy(warning);
  return report;
}

void GameRun::abandon(const std::string& reason) {
  _journal.addError(reason);
  try {
    conclude(finishedReport(), _options);
    if (_application.hasTemporaryInstall()) std::filesystem::remove_all(_application.writablePath());
  } catch (const std::exception& error) {
    printLog(LogLevel::Error, error.what());
  }
  std::fflush(stdout);
  endIfInterrupted();
  std::_Exit(kFailed);
}

int conclude(const Report& report, const RunOptions& options) {
  printSummary(report);
  if (!options.reportFile.empty()) writeReport(report, options.reportFile);
  return report.exitStatus();
}

}  // namespace jsb
