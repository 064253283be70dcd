#include "app/explore/Player.h"

#include <jsb/sebind.h>

#include <boost/algorithm/string/replace.hpp>

#include "app/Markup.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Base64.h"
#include "runtime/base/Text.h"
#include "runtime/draw/Comparison.h"
#include "runtime/draw/Painter.h"
#include "runtime/media/ImageWriter.h"
#include "runtime/sourcemap/StackMapper.h"

namespace jsb::explore {
namespace {

constexpr double kSecondsForAMove = 20;
/// As long as a locator waits.
constexpr int kFramesToWaitForANode = 600;
constexpr std::size_t kLongestFaultText = 4 << 10;

}  // namespace

Player::Player(Application& application, const ErrorFilter& filter, se::Coverage* coverage)
    : Listener(application),
      _application(application),
      _verdict(application, filter, [](LogLevel, std::string_view) {}),
      _coverage(coverage),
      _watchdog(application.engine(), std::bind_front(&Application::interrupt, &application),
                [](const std::string&) { std::_Exit(kFailed); }) {}

void Player::onStage(Application::Stage stage) {
  if (stage == Application::Stage::VmEnding) takeCoverage();
}

se::Value Player::call(const char* function, const se::ValueArray& arguments) {
  return _application.callModule("explorer.js", function, arguments);
}

bool Player::hasEnded() const {
  return !_isRunning || _application.phone().link.wantsClose || _application.engine().isTerminated();
}

void Player::playFrame() {
  if (hasEnded()) return;
  _application.frame();
  if (std::exchange(_application.phone().link.wantsRestart, false)) _isRunning = _application.boot();
}

void Player::launch() {
  _watchdog.arm(kSecondsForAMove, concat("timeout: the boot is still going after ", kSecondsForAMove, " s"));
  _isRunning = _application.boot();
  playFrame();
  awaitScene();
  if (std::optional<Problem> problem = _verdict.endLaunch()) _verdict.add(std::move(*problem));
}

void Player::awaitScene() {
  while (_verdict.isLaunching() && !hasEnded()) playFrame();
}

bool Player::make(const Move& move) {
  _watchdog.arm(kSecondsForAMove, concat("timeout: the game has hung for ", kSecondsForAMove, " s"));
  se::Value found;
  for (int waited = 0; !hasEnded() && !(found = call("eventsOf", {se::Value(move.input.dump())})).isObject();
       ++waited) {
    if (!move.input.contains("steps") || waited == kFramesToWaitForANode) return false;
    playFrame();
  }
  if (hasEnded()) return false;
  for (const std::string& event : sebind::fromValue<std::vector<std::string>>(std::exchange(found, {}))) {
    if (!hasEnded()) call("dispatch", {se::Value(event)});
    _hasHadInput = true;
    playFrame();
  }
  for (int frame = 0; frame < move.frames; ++frame) playFrame();
  awaitScene();
  // Input may have paused the game on purpose.
  const bool mayBePaused = _hasHadInput && _application.progress().boot.hasAdvanced;
  if (!hasEnded()) _verdict.judgeEnding(mayBePaused ? Verdict::Pausing::Warns : Verdict::Pausing::Fails);
  return true;
}

View Player::look() {
  const se::Value text = hasEnded() ? se::Value() : call("look");
  return text.isString() && !text.toString().empty() ? nlohmann::json::parse(text.toString()).get<View>() : View{};
}

std::string Player::takePicture() {
  std::string image;
  failureOf<std::exception>([&] {
    image = encodeImage(ImageFormat::Jpeg,
                        draw::halved(_application.paint(_application.observer().collectScreen()).bitmap));
  });
  return encodeBase64(image);
}

void Player::takeCoverage() {
  if (_coverage == nullptr || _application.engine().isTerminated()) return;
  for (const se::Coverage::Script& script : _coverage->take()) {
    for (const se::Coverage::Function& function : script.functions) {
      _functions[script.name][function.ranges.front().start] |= function.ranges.front().count > 0;
    }
  }
}

Sighting Player::takeNews() {
  if (_application.engine().isTerminated()) _application.engine().mainLoopUpdate();  // Reports the stop.
  if (!_isRunning) _verdict.noteUnplayed("the game did not boot");
  takeCoverage();
  // Each install has another folder, which must not tell two faults apart.
  const auto tidied = [this](const std::string& text) {
    return portable(
        boost::replace_all_copy(text.substr(0, kLongestFaultText), _application.writablePath(), "<writable>/"));
  };
  Sighting news;
  news.functions = std::exchange(_functions, {});
  news.scenes = {_application.progress().scenes.begin(), _application.progress().scenes.end()};
  std::ranges::transform(_verdict.warnings(), std::back_inserter(news.warnings), tidied);
  StackMapper mapper(_application.files(), _application.scripts());
  for (Problem& problem : _verdict.takeProblems()) {
    std::erase_if(problem.frames, [](const StackFrame& frame) { return frame.file.starts_with("jsb:"); });
    for (StackFrame& frame : problem.frames) frame = mapper.map(frame);
    Fault& fault =
        news.faults.emplace_back(Fault{"", tidied(mapper.map(problem.message)), tidied(formatStack(problem.frames))});
    fault.identity = fault.message.substr(0, fault.message.find('\n'));
    // The name of a lost file has digits that matter, and a hang is stopped at no certain place.
    if (problem.kind == Problem::Kind::LostFile || problem.kind == Problem::Kind::Stopped) continue;
    fault.identity = withoutDigits(fault.identity) + fault.stack.substr(0, fault.stack.find('\n'));
  }
  return news;
}

}  // namespace jsb::explore
