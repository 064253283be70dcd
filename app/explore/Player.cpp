#include "app/explore/Player.h"

#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"
#include "runtime/draw/Comparison.h"
#include "runtime/media/ImageWriter.h"

namespace jsb::explore {
namespace {

constexpr double kSecondsForAMove = 20;

}  // namespace

void Player::onStage(Application::Stage stage) {
  if (stage == Application::Stage::VmEnding) takeCoverage();
}

se::Value Player::call(const char* function, const se::ValueArray& arguments) {
  return _application.callModule("explorer.js", function, arguments);
}

void Player::launch() {
  _playthrough.limitTo({kSecondsForAMove, concat("timeout: the boot is still going after ", kSecondsForAMove, " s")});
  _playthrough.boot();
  if (_playthrough.isUnreadable()) throw Error(_playthrough.verdict.problems().front().message);
  _playthrough.playFrames(1);
  _playthrough.awaitScene();
  if (std::optional<Problem> problem = _playthrough.verdict.endLaunch()) _playthrough.verdict.add(std::move(*problem));
}

bool Player::repeat(const Move& move) {
  _playthrough.limitTo({kSecondsForAMove, concat("timeout: the game has hung for ", kSecondsForAMove, " s")});
  for (const nlohmann::json& action : move.actions) {
    // What remains of it after each frame: "" at its end, and no text at all if it cannot be made.
    se::Value rest(action.dump());
    _playthrough.playWhile([&] {
      _playthrough.serveRestart();
      return !rest.toString().empty() && (rest = call("perform", {rest})).isString();
    });
    if (!rest.isString()) return false;
    _hasHadInput = true;
  }
  _playthrough.playFrames(move.frames);
  _playthrough.awaitScene();
  // Input may have paused the game on purpose.
  const bool mayBePaused = _hasHadInput && _application.progress().boot.hasAdvanced;
  if (!_playthrough.hasEnded())
    _playthrough.verdict.judgeEnding(mayBePaused ? Verdict::Pausing::Warns : Verdict::Pausing::Fails);
  return true;
}

bool Player::make(const Move& move) {
  _worker.send(kMoveBegun, move);
  _news.move = {move};
  return repeat(move);
}

View Player::look() {
  const se::Value text = _playthrough.hasEnded() ? se::Value() : call("look");
  return text.isString() && !text.toString().empty() ? nlohmann::json::parse(text.toString()).get<View>() : View{};
}

std::string Player::takePicture() {
  std::string image;
  failureOf<std::exception>([&] {
    image = encodeImage(ImageFormat::Jpeg,
                        draw::halved(_application.paint(_application.observer().collectScreen()).bitmap));
  });
  return image;
}

void Player::takeCoverage() {
  if (_coverage == nullptr || _application.engine().isTerminated()) return;
  for (const se::Coverage::Script& script : _coverage->take()) {
    for (const se::Coverage::Function& function : script.functions) {
      _news.functions[script.name][function.ranges.front().start] |= function.ranges.front().count > 0;
    }
  }
}

Sighting Player::takeNews() {
  if (_application.engine().isTerminated()) _playthrough.noteStop();
  takeCoverage();
  _news.scenes = _application.progress().scenes;
  _news.warnings = _playthrough.warnings();
  _news.problems = _playthrough.forReport(_playthrough.verdict.takeProblems());
  for (Problem& problem : _news.problems)
    std::erase_if(problem.frames, [](const StackFrame& frame) { return frame.file.starts_with("jsb:"); });
  return std::exchange(_news, {});
}

}  // namespace jsb::explore
