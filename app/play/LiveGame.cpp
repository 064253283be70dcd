#include "app/play/LiveGame.h"

#include "runtime/base/Attempt.h"
#include "runtime/media/ImageWriter.h"

namespace jsb::play {

void LiveGame::serve(const explore::PlayOptions& options, const Game& game, const std::string& folder, Worker& worker) {
  const std::optional<ApplicationOptions> install = explore::awaitLaunch(options, folder, worker);
  if (!install) return;
  se::ScriptEngine engine;
  Watchdog watchdog(engine, [&](const std::string& reason) { worker.abandon({Problem::Kind::Stopped, reason}); });
  options.engine.applyTo(engine);
  Journal journal;
  Playthrough playthrough(engine, watchdog, game, *install, options.filter, std::bind_front(&Journal::write, &journal));
  playthrough.application.phone().link.isUnderTest = true;  // So that it keeps its native calls.
  LiveGame live(playthrough, worker, journal);
  if (!options.startFile.empty())
    return explore::launchByStartFile(options, folder, playthrough, worker, [&] { live.answerRequests(); });
  explore::launchPlainly(playthrough);
  live.answerRequests();
}

void LiveGame::answerRequests() {
  _firstTick = _application.progress().ticks;
  _scene = _application.progress().scene;
  for (nlohmann::json request{{"do", "launch"}}; !request.is_null(); request = _worker.awaitRequest()) {
    if (_checkpoint) std::exchange(_checkpoint, std::nullopt)->resume();
    explore::limitToAMove(_playthrough);
    nlohmann::json reply = answer(request);
    _playthrough.liftLimit();
    _worker.answer(std::move(reply));
  }
}

nlohmann::json LiveGame::answer(const nlohmann::json& request) {
  const std::string verb = request.at("do");
  if (verb == "look") return look(request);
  if (verb == "rest") {
    if (const auto obstacle = failureOf([this] { _checkpoint.emplace(_playthrough); })) return *obstacle;
    return explore::anonymousMemory();
  }
  if (verb == "play") {
    takeInputs(request.at("inputs"));
    const bool finishes = request.at("finishes");
    for (std::int64_t left = request.at("frames"); !_playthrough.hasEnded(); --left) {
      beginAction();
      if (left <= 0 && _remainder.empty()) break;
      playFrame();
      if (left <= 1 && !finishes) break;
    }
  }
  return describeProgress();
}

void LiveGame::takeInputs(const nlohmann::json& inputs) {
  for (const nlohmann::json& input : inputs) {
    // Of a pointer's places in a row only the last counts, though other pointers move between them.
    const auto isMove = [](const nlohmann::json& each) { return each.at("type") == "move"; };
    const auto moves = std::find_if_not(_inputs.rbegin(), _inputs.rend(), isMove).base();
    const auto earlier = std::find_if(moves, _inputs.end(), [&](auto& each) { return each["id"] == input.at("id"); });
    if (isMove(input) && earlier != _inputs.end()) {
      *earlier = input;
    } else if (_inputs.size() < kMostWaitingInputs) {
      _inputs.push_back(input);
    }
  }
}

void LiveGame::beginAction() {
  while (_remainder.empty() && !_inputs.empty()) {
    nlohmann::json plan = askScripts(_application, "plan", {{"input", _inputs.front()}, {"idleFrames", _idleFrames}});
    if (!plan.is_object()) plan = nlohmann::json::object();
    if (!plan.value("isRepeated", false)) _inputs.pop_front();
    _notice = plan.value("notice", _notice);
    if (plan.contains("action")) {
      _remainder = plan["action"].dump();
      _isRestarting = plan["action"]["type"] == "restart";
    }
    if (plan.contains("line")) record(plan["line"]);
  }
}

void LiveGame::playFrame() {
  const bool isIdle = _remainder.empty();
  if (!isIdle) {
    const se::Value rest = _application.callModule("hand.js", "perform", {se::Value(_remainder)});
    _remainder = rest.isString() ? rest.toString() : "";
  }
  _playthrough.playFrames(1);
  _idleFrames += isIdle ? 1 : 0;
  if (std::exchange(_isRestarting, false)) {
    _playthrough.awaitScene();
    if (std::optional<Problem> problem = _playthrough.verdict.endLaunch()) _playthrough.verdict.add(*problem);
  }
  _panels.gatherRequests();
  if (_remainder.empty() && !_playthrough.hasEnded()) noteScene();
}

void LiveGame::noteScene() {
  const std::optional<std::string>& scene = _application.progress().scene;
  if (scene == _scene) return;
  _scene = scene;
  const nlohmann::json line = askScripts(_application, "awaitScene", _idleFrames);
  if (line.contains("code")) record(line);
}

void LiveGame::record(nlohmann::json line) {
  if (line.value("checksScreen", false)) {
    const auto failure =
        failureOf<std::exception>([&] { line["picture"] = encodeImage(ImageFormat::Png, paint().bitmap); });
    if (failure) return void(_notice = *failure);
  }
  _idleFrames = 0;
  _worker.send(kLineTag, std::move(line));
}

nlohmann::json LiveGame::describeProgress() {
  if (_application.engine().isTerminated()) _playthrough.noteStop();
  const char* end = _playthrough.hasBrokenOff() ? "The game has stopped." : "The game has quit.";
  return {{"frames", _application.progress().ticks - _firstTick},
          {"idleFrames", _idleFrames},
          {"scene", _scene.value_or("")},
          {"isBusy", isBusy()},
          {"end", _playthrough.hasEnded() ? end : ""},
          {"hasQuit", _playthrough.hasEnded() && !_playthrough.hasBrokenOff()},
          {"notice", std::exchange(_notice, "")}};
}

nlohmann::json LiveGame::look(const nlohmann::json& request) {
  nlohmann::json view = nlohmann::json::object();
  _panels.gatherRequests();
  if (request.contains("panel")) view = _panels.describe(request["panel"], request.at("isAtRest"));
  if (_playthrough.hasBrokenOff()) return view;
  if (request.contains("pointer")) view["pointed"] = askScripts(_application, "point", request["pointer"]);
  const auto failure = failureOf<std::exception>([&] {
    draw::Picture picture = paint();
    picture.omissions.resize(std::min(picture.omissions.size(), Panels::kMostLines));
    view["omissions"] = picture.omissions;
    view["digest"] = std::hash<std::string_view>()(picture.bitmap.bytes());
    if (view["digest"] != request.at("digest")) view["picture"] = encodeImage(ImageFormat::Jpeg, picture.bitmap);
  });
  if (failure) view["omissions"] = {"nothing is drawn: " + *failure};
  return view;
}

}  // namespace jsb::play
