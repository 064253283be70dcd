#include "app/explore/Player.h"

#include <jsb/sebind.h>

#include "app/test/Coverage.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"
#include "runtime/draw/Comparison.h"
#include "runtime/media/ImageWriter.h"
#include "runtime/script/engine/Platform.h"

namespace jsb::explore {
namespace {

/// An error that is thrown in each frame has stopped the game.
constexpr std::uint64_t kStalledTicksOfADeadGame = 20;

bool isOwnScript(const std::string& name) {
  return name.starts_with("@assets/") && !BuildProfile::isEngineScript(name);
}

template <class Result>
Result parsedOrEmpty(const se::Value& text) {
  return text.isString() && !text.toString().empty() ? nlohmann::json::parse(text.toString()).get<Result>() : Result{};
}

}  // namespace

void Player::serve(const PlayOptions& options, const Game& game, const std::string& folder, Worker& worker) {
  const std::optional<ApplicationOptions> install = awaitLaunch(options, folder, worker);
  if (!install) return;
  se::expectShortLives();
  se::ScriptEngine engine;
  Watchdog watchdog(engine, [&](const std::string& reason) { worker.abandon({Problem::Kind::Stopped, reason}); });
  options.engine.applyTo(engine);
  se::Coverage coverage(engine, isOwnScript);
  Playthrough playthrough(engine, watchdog, game, *install, options.filter, [](LogLevel, std::string_view) {});
  Player player(playthrough, worker, coverage);
  if (!options.startFile.empty())
    return launchByStartFile(options, folder, playthrough, worker, [&] { player.answerRequests(); });
  launchPlainly(playthrough);
  // The end of a VM stores its compiled scripts, which a search can do without.
  if (!playthrough.hasEnded())
    failureOf([&] { playCopy(playthrough, worker, [&] { return engine.cleanup(), nullptr; }); });
  player.answerRequests();
}

void Player::answerRequests() {
  for (nlohmann::json request{{"do", "look"}}; !request.is_null(); request = _worker.awaitRequest()) {
    if (_checkpoint) std::exchange(_checkpoint, std::nullopt)->resume();
    limitToAMove(_playthrough);
    nlohmann::json reply = answer(request);
    _playthrough.liftLimit();
    _worker.answer(std::move(reply));
  }
}

nlohmann::json Player::answer(const nlohmann::json& request) {
  const std::string verb = request.at("do");
  if (verb == "rest") return rest();
  if (verb == "portray") return portray();
  if (verb == "picture") return takePicture();
  if (verb == "measure") return measure(request);
  if (verb == "shake") return call("shake", {se::Value(request.at("count").get<int>())}), nullptr;
  if (verb == "make") {
    for (Move move : request.at("moves")) {
      if (request.at("rewords") && !_playthrough.hasEnded())
        move.actions =
            parsedOrEmpty<decltype(move.actions)>(call("reword", {se::Value(nlohmann::json(move.actions).dump())}));
      _news.isAstray = _news.isAstray || !make(std::move(move));
    }
    return takeNews();
  }
  if (verb == "step") step(request);
  const bool isDead =
      _playthrough.verdict.hasFailed() && _application.progress().boot.stalledTicks >= kStalledTicksOfADeadGame;
  if (!isDead && !_news.isAstray) _news.view = look();
  takeCoverage();
  return takeNews();
}

void Player::step(const nlohmann::json& request) {
  const auto number = [&](const char* name) { return se::Value(request.at(name).get<double>()); };
  call("beginStep", {number("offer"), number("seed"), number("tries")});
  while (!_playthrough.hasEnded() && !_news.isAstray) {
    const se::Value move = call("nextMove");
    if (!move.isString() || move.toString().empty()) break;
    _news.isAstray = !make(parsedOrEmpty<Move>(move));
  }
}

/// Frame for frame, this is what the written test does.
bool Player::make(Move move) {
  if (_playthrough.hasEnded()) return false;
  _worker.send(kMoveBegun, move);
  const std::uint64_t start = _application.progress().ticks;
  limitToAMove(_playthrough);
  for (const nlohmann::json& action : move.actions) {
    // What remains of it after each frame: "" at its end, and no text at all if it cannot be made.
    se::Value rest(action.dump());
    _playthrough.playWhile([&] {
      _playthrough.serveRestart();
      return !rest.toString().empty() && (rest = _application.callModule("hand.js", "perform", {rest})).isString();
    });
    if (!rest.isString() && !_playthrough.hasBrokenOff()) {
      // A fault may have come while it waited for its node.
      _news.moves.push_back({{}, static_cast<int>(_application.progress().ticks - start)});
      return false;
    }
    if (action.at("type") == "restart") _playthrough.awaitScene();
    _hasHadInput = true;
  }
  _playthrough.playFrames(move.frames);
  const std::uint64_t ticks = _application.progress().ticks;
  _playthrough.awaitScene();
  // A test waits by itself for a scene that never comes.
  if (_application.progress().boot.hasHadScene) move.frames += static_cast<int>(_application.progress().ticks - ticks);
  _news.moves.push_back(std::move(move));
  // Input may have paused the game on purpose.
  const bool mayBePaused = _hasHadInput && _application.progress().boot.hasAdvanced;
  if (!_playthrough.hasEnded() && !_playthrough.verdict.hasFailed())
    _playthrough.verdict.judgeEnding(mayBePaused ? Verdict::Pausing::Warns : Verdict::Pausing::Fails);
  return true;
}

View Player::look() {
  if (_playthrough.hasEnded()) return {};
  for (const std::string& path : std::exchange(_unsearchedScripts, {})) {
    if (const se::Value named = call("inputsNamedIn", {se::Value(_ownScripts[path])}); named.isObject())
      std::ranges::copy(sebind::fromValue<std::vector<std::string>>(named),
                        std::inserter(_namedInputs, _namedInputs.end()));
  }
  return parsedOrEmpty<View>(call("look", {sebind::toValue(std::vector(_namedInputs.begin(), _namedInputs.end()))}));
}

Portrait Player::portray() {
  auto portrait = parsedOrEmpty<Portrait>(call("portray"));
  portrait.awaited = _application.observer().findObstacles();
  for (const std::string& url : _application.phone().network.unansweredUrls()) {
    portrait.awaited.push_back(concat("the request to ", url, " is unanswered"));
    portrait.calls[url] = 1;
  }
  takeCoverage();
  portrait.functions = std::exchange(_news.functions, {});
  return portrait;
}

/// In a copy if that can be, since the engine refreshes its arrays for a picture, and a replay would not.
nlohmann::json Player::takePicture() {
  const auto take = [this] {
    std::string image;
    failureOf<std::exception>([&] {
      image = encodeImage(ImageFormat::Jpeg,
                          draw::halved(_application.paint(_application.observer().collectScreen()).bitmap));
    });
    return nlohmann::json{{"image", image}, {"classes", findComponentClasses(_application, _coverage)}};
  };
  nlohmann::json taken;
  return failureOf([&] { taken = playCopy(_playthrough, _worker, take).answer; }) ? take() : taken;
}

nlohmann::json Player::measure(const nlohmann::json& request) {
  if (_playthrough.hasEnded()) return nullptr;
  return valueOr(nlohmann::json(), [&]() -> nlohmann::json {
    if (request.contains("figure")) return _application.observer().partsOf(request.at("figure"));
    return _application.observer().measure({request.at("draws"), request.at("heap"), request.at("listeners")});
  });
}

nlohmann::json Player::rest() {
  if (const auto obstacle = failureOf([this] { _checkpoint.emplace(_playthrough); })) return *obstacle;
  return anonymousMemory();
}

/// The node of the innermost component on the stack, or else the one that was touched.
std::string Player::findOwner(const Problem& problem) {
  if (_playthrough.hasEnded() || problem.frames.empty()) return "";
  se::Value className("");
  for (const StackFrame& frame : problem.frames) {
    if (!className.isString() || !className.toString().empty() || !_ownScripts.contains(frame.file)) continue;
    className =
        call("findClassAt", {se::Value(_ownScripts[frame.file]), se::Value(frame.line), se::Value(frame.column)});
  }
  const bool isFromInput = std::ranges::any_of(
      problem.frames, [](const StackFrame& frame) { return frame.file.ends_with("device/input.js"); });
  const se::Value path = call("findOwner", {className, se::Value(isFromInput)});
  return path.isString() ? path.toString() : "";
}

void Player::takeCoverage() {
  if (_application.engine().isTerminated()) return;
  for (const se::Coverage::Script& script : _coverage.take()) {
    for (const se::Coverage::Function& function : script.functions) {
      _news.functions[script.name][function.ranges.front().start] |= function.ranges.front().count > 0;
    }
  }
}

Sighting Player::takeNews() {
  if (_application.engine().isTerminated()) _playthrough.noteStop();
  _news.hasQuit = _application.phone().link.wantsClose;
  _news.scenes = _application.progress().scenes;
  const std::vector<std::string> warnings = _playthrough.warnings();
  _news.warnings.assign(warnings.begin() + std::min(std::ssize(warnings), static_cast<std::ptrdiff_t>(_warningsTold)),
                        warnings.end());
  _warningsTold = warnings.size();
  for (const Problem& problem : _playthrough.verdict.takeProblems()) {
    // One that comes in every frame would have its source maps read in every step.
    if (!_problemsTold.insert(concat(problem.message, formatStack(problem.frames))).second) continue;
    _news.nodes.push_back(findOwner(problem));
    _news.problems.push_back(problem);
  }
  if (!_news.problems.empty()) _news.problems = _playthrough.forReport(std::move(_news.problems));
  for (Problem& problem : _news.problems)
    std::erase_if(problem.frames, [](const StackFrame& frame) { return frame.file.starts_with("jsb:"); });
  return std::exchange(_news, {});
}

void Player::onStage(Application::Stage stage) {
  if (stage == Application::Stage::VmEnding) takeCoverage();
}

void Player::onScriptRead(const std::string& name, const std::string& source) {
  const std::string path = _application.scripts().locate(name);
  if (isOwnScript(path) && _ownScripts.emplace(path, source).second) _unsearchedScripts.push_back(path);
}

se::Value Player::call(const char* function, const se::ValueArray& arguments) {
  return _application.callModule("explorer.js", function, arguments);
}

}  // namespace jsb::explore
