#include "app/run/GameRun.h"

#include <filesystem>

#include "app/OutputFile.h"
#include "host/EarlierInstall.h"
#include "host/Interrupts.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Override.h"
#include "runtime/base/Text.h"
#include "runtime/media/ImageWriter.h"

namespace jsb {
namespace {

constexpr std::uint64_t kDefaultFrames = 600;
constexpr double kScreenshotSeconds = 60;
constexpr std::uint64_t kFramesForEval = 3600;

}  // namespace

void GameRun::perform(RunOptions& options, const Hooks& hooks, const std::function<void(GameRun&)>& use) {
  RunResult result;
  GameRun* current = nullptr;
  const auto abandon = [&](const std::string& reason) {
    if (current == nullptr) return;
    current->_verdict.add({Problem::Kind::Stopped, reason});
    failureOf<std::exception>([&] { current->fillResult(); });
    std::error_code ignored;
    if (current->_application.hasTemporaryInstall())
      std::filesystem::remove_all(current->_application.writablePath(), ignored);
    hooks.abandon(result);
  };
  se::ScriptEngine engine;
  Watchdog watchdog(engine, abandon, hooks.onStop);
  std::optional<Playthrough> playthrough;
  const auto failure = failureOf<std::exception>([&] {
    if (const auto cause = failureOf([&] { checkOutputFile(options.screenshotFile); }))
      throw Error("--screenshot: " + *cause);
    const Stopwatch mounting;
    Game game = options.openOnOnePhone();
    result.timings["mount"] = mounting.seconds() * 1000;

    options.engine.applyTo(engine);
    playthrough.emplace(engine, watchdog, std::move(game), options.application, options.filter, hooks.print);
    result.device = playthrough->application.phone().options.device;
    result.phone = playthrough->application.describePhone();
    GameRun run(*playthrough, options, result);
    const Override running(current, &run);
    use(run);
    for (const std::string& warning : options.filter.takeWarnings()) logWarning(warning);
    run.fillResult();
  });
  watchdog.watch(nullptr, {});
  if (failure) result.refuse(*failure);
  hooks.conclude(result);
}

GameRun::GameRun(Playthrough& played, const RunOptions& options, RunResult& filled)
    : Listener(played.application), playthrough(played), result(filled), _options(options) {
  if (options.package.empty()) _application.runEntry = [] {};
  if (BuildProfile::isModuleName(_application.game().profile.entry))
    _entry.emplace(played, options.engine.chosenCacheFolder());
}

void GameRun::underTimeLimit(const char* options, const std::function<void()>& work) {
  _phase.lap();
  playthrough.limitTo({_options.timeoutSeconds, concat("timeout: the run is still going after ",
                                                       _options.timeoutSeconds, " s (see ", options, ')')});
  work();
  _application.phone().loop.clear();
  playthrough.liftLimit();
}

void GameRun::check(const std::function<void()>& work) {
  playthrough.costs.stop();
  underTimeLimit("--timeout", [&] {
    work();
    playthrough.noteStop();
    endPhase("check");
  });
}

void GameRun::play(const std::function<void()>& atEnd) {
  if (!_application.hasTemporaryInstall()) warnIfMoved(_application.writablePath());
  if (_options.keepsPeaks) playthrough.costs.keepPeaks();
  underTimeLimit("--timeout and --frames", [&] {
    playthrough.boot();
    playthrough.play([this] { return _application.isCreatorBuild() ? paceOfCreatorBuild() : paceOfPlainScript(); });
    if (!playthrough.hasBrokenOff()) {
      _verdict.judgeEnding(Verdict::Pausing::Fails, _options.expectedScene);
      result.nodes = _application.observer().countNodes();
      noteWhatIsAwaited();
      judgeEntry();
      atEnd();
      if (!_options.codeToEvaluate.empty()) evaluate();
    }
    if (const Stats peaks = playthrough.costs.takePeaks(); _options.keepsPeaks) result.stats = peaks;
    playthrough.noteStop();
    endPhase(_application.isCreatorBuild() && !_launchTick ? "launch" : "frames");
    if (!_options.screenshotFile.empty() && pendingInterrupt() == 0) saveScreenshot();
  });
  noteProgress();
  _hasPlayed = true;
}

void GameRun::onStage(Application::Stage stage) {
  using Stage = Application::Stage;
  if (stage == Stage::VmEnding) endPhase("frames");
  if (stage == Stage::VmStarted) endPhase("start");
  if (stage == Stage::BuiltinRan) endPhase("builtin");
  if (stage == Stage::MainRan) endPhase("main");
  if (_application.progress().launchScene && !_launchTick) {
    _launchTick = _application.progress().ticks;
    endPhase("launch");
  }
}

/// A Creator build's frames count from its launch scene, and no further than the limit.
std::uint64_t GameRun::framesPlayed() const {
  const std::uint64_t ticks = _application.progress().ticks;
  if (!_application.isCreatorBuild()) return ticks;
  return std::min(ticks - _launchTick.value_or(ticks), _options.frames.value_or(kDefaultFrames));
}

std::optional<std::uint64_t> GameRun::paceOfCreatorBuild() const {
  const bool hasFramesLeft = _launchTick && framesPlayed() < _options.frames.value_or(kDefaultFrames);
  // Even when the frames are used up, a restart that is under way must reach its scene.
  const bool owesScene = _verdict.isLaunching() && !(_launchTick && playthrough.wantsRestart());
  return hasFramesLeft || owesScene ? std::optional(1) : std::nullopt;
}

std::optional<std::uint64_t> GameRun::paceOfPlainScript() {
  Phone& phone = _application.phone();
  // An interval that throws would otherwise keep a failed run going until the timeout.
  if (_verdict.hasFailed() && ++_stepsSinceFailure > kDefaultFrames) return std::nullopt;
  const std::uint64_t limit = _options.frames.value_or(phone.ticksForever() ? kDefaultFrames : UINT64_MAX);
  if (framesPlayed() >= limit) return std::nullopt;
  const std::optional<std::uint64_t> ticks = playthrough.wantsRestart() ? 1 : phone.ticksUntilDue();
  return ticks ? std::optional(std::min(*ticks, limit - framesPlayed())) : std::nullopt;
}

void GameRun::noteWhatIsAwaited() {
  if (_application.progress().scenes.size() != 1) return;
  result.awaited = _application.observer().findObstacles();
  for (const std::string& url : _application.phone().network.unansweredUrls()) {
    result.awaited.push_back(concat("the request to ", url, " is unanswered"));
  }
  for (std::string& clause : result.awaited)
    _verdict.keepWarning(clause.insert(0, "the run ended on its launch scene, and "));
}

void GameRun::judgeEntry() {
  if (!_entry || !_entry->isWaiting() || _verdict.hasFailed() || playthrough.hasEnded()) return;
  _verdict.add({Problem::Kind::Exception, "the run ended while the script was waiting at a top-level await"});
}

/// The game plays on until a promise has settled. A plain package also gets to finish what the code has begun.
void GameRun::evaluate() {
  const se::Value outcome = _application.callModule("eval.js", "start", {se::Value(_options.codeToEvaluate)});
  if (!outcome.isObject()) return;
  const auto isSettled = [&] { return outcome.toObject()->get("isSettled").isTruthy(); };
  std::uint64_t framesLeft = _application.phone().ticksForever() ? kFramesForEval : UINT64_MAX;
  playthrough.play([&]() -> std::optional<std::uint64_t> {
    if (playthrough.wantsRestart()) return std::nullopt;
    if (!isSettled()) return framesLeft-- > 0 ? _application.phone().ticksUntilDue() : std::nullopt;
    return _application.isCreatorBuild() ? std::nullopt : paceOfPlainScript();
  });
  if (playthrough.hasBrokenOff()) return;
  if (!isSettled()) _verdict.add({Problem::Kind::Exception, "--eval: the run ended before its promise had settled"});
  if (const se::Value text = outcome.toObject()->get("text"); text.isString()) result.evaluated = text.toString();
}

/// A picture that was asked for and is not there makes the call unusable, whatever the verdict on the game.
void GameRun::saveScreenshot() {
  playthrough.limitTo({kScreenshotSeconds, "timeout: the engine never finished drawing the screenshot"});
  const auto failure = failureOf([&] {
    _application.engine().resume();
    const draw::Picture picture = _application.paint(_application.observer().collectScreen());
    writeOutputFile(_options.screenshotFile, encodeImage(ImageFormat::Png, picture.bitmap));
    picture.warnOfOmissions();
  });
  if (failure) _verdict.add({Problem::Kind::Unusable, "--screenshot: " + *failure});
  result.isUnusable |= failure.has_value();
}

void GameRun::endPhase(const char* phase) {
  result.timings[phase] = result.timings.value(phase, 0.0) + _phase.lap() * 1000;
}

void GameRun::noteProgress() {
  result.isCreatorBuild = _application.isCreatorBuild();
  result.progress = _application.progress();
  result.frames = framesPlayed();
}

void GameRun::fillResult() {
  if (!_hasPlayed) noteProgress();
  result.problems = playthrough.forReport(_verdict.problems());
  result.warnings = playthrough.warnings();
  result.isUnusable |= playthrough.isUnreadable();
}

}  // namespace jsb
