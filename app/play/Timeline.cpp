#include "app/play/Timeline.h"

#include <numeric>

#include "app/play/LiveGame.h"
#include "host/Interrupts.h"
#include "runtime/base/Text.h"

namespace jsb::play {
namespace {

Recording::Line lineOf(const nlohmann::json& told) {
  return {told.value("code", ""), told.at("idleFrames"), told.value("replacesLast", false),
          told.contains("picture") ? std::make_shared<const std::string>(told["picture"].get<std::string>()) : nullptr};
}

}  // namespace

Timeline::Timeline(const explore::PlayOptions& options, const Game& game)
    : _trunk(Branch::startTrunk([&](Worker& worker) { LiveGame::serve(options, game, _folder.path(), worker); })) {}

nlohmann::json Timeline::ask(const nlohmann::json& request, const Branch::Hearing& hear) {
  if (!_playing) return nullptr;
  Ending ending = _playing->ask(
      request, [] { return pendingInterrupt() == 0; }, hear);
  if (!ending.fault) return std::move(ending.answer);
  _playing = nullptr;
  const bool hasCrashed = ending.fault->kind == Problem::Kind::Crashed;
  _now.end = concat(hasCrashed ? "The game crashed: " : "The game was stopped: ", ending.fault->message, '.');
  return nullptr;
}

void Timeline::takeProgress(const nlohmann::json& progress) {
  _now.recording.frames = progress.at("frames");
  _now.recording.idleFrames = progress.at("idleFrames");
  _now.scene = progress.at("scene");
  _now.isBusy = progress.at("isBusy");
  _now.end = progress.at("end");
  _now.recording.hasQuit = progress.at("hasQuit");
  if (_now.recording.lines.size() >= Recording::kMostLines)
    _now.end = concat("The recording has reached its limit of ", countOf(Recording::kMostLines, "line"), '.');
  if (_now.end.empty() && !_now.isBusy && _now.recording.frames >= _frameOfNextMoment) keepMoment();
}

void Timeline::launch() {
  _playing = nullptr;
  _moments.clear();
  _now = {};
  _frameOfNextMoment = 0;
  if (!(_playing = _trunk->fork())) throw Error("a process of the game was killed");
  const nlohmann::json progress = ask({{"do", "launch"}}, [](const std::string& tag, const nlohmann::json& body) {
    for (const Problem& problem : explore::problemsOfStart(tag, body)) throw Error("--start: " + problem.message);
  });
  if (!progress.is_null()) takeProgress(progress);
}

std::string Timeline::play(std::uint64_t frames, const std::vector<Message>& inputs, bool finishes) {
  if (!_now.end.empty()) return "";
  const nlohmann::json progress = ask({{"do", "play"}, {"frames", frames}, {"inputs", inputs}, {"finishes", finishes}},
                                      [this](const std::string& tag, const nlohmann::json& body) {
                                        if (tag == LiveGame::kLineTag) _now.recording.add(lineOf(body));
                                      });
  if (progress.is_null()) {
    // It died in one of these, so the test must play them all to meet that.
    _now.recording.idleFrames += frames;
    return "";
  }
  takeProgress(progress);
  return progress.at("notice");
}

nlohmann::json Timeline::look(const nlohmann::json& request) {
  nlohmann::json whole = request;
  whole["do"] = "look";
  const nlohmann::json view = ask(whole);
  return view.is_null() ? nlohmann::json::object() : view;
}

void Timeline::keepMoment() {
  _frameOfNextMoment = _now.recording.frames + kFramesBetweenMoments;
  const nlohmann::json answer = ask({{"do", "rest"}});
  _obstacle = answer.is_string() ? answer.get<std::string>() : "";
  if (!answer.is_number()) return;
  _moments.push_back({_now, _playing, answer});
  if (!(_playing = _playing->fork())) _now.end = "A process of the game was killed.";
  thinOutMoments();
}

void Timeline::thinOutMoments() {
  const auto addBytes = [](std::uint64_t sum, const Moment& moment) { return sum + moment.bytes; };
  const auto frameAt = [this](std::size_t index) {
    return static_cast<double>(_moments[index].state.recording.frames);
  };
  // The gap that its loss would leave, beside its age.
  const auto worthOf = [&](std::size_t index) {
    return (frameAt(index + 1) - frameAt(index - 1)) / (frameAt(_moments.size() - 1) - frameAt(index));
  };
  while (_moments.size() > 2 &&
         (_moments.size() > kMostKept ||
          std::accumulate(_moments.begin(), _moments.end(), std::uint64_t{0}, addBytes) > kMostBytesKept)) {
    std::size_t least = 1;
    for (std::size_t index = 2; index + 1 < _moments.size(); ++index)
      if (worthOf(index) < worthOf(least)) least = index;
    _moments.erase(_moments.begin() + static_cast<std::ptrdiff_t>(least));
  }
}

void Timeline::goBackTo(std::uint64_t frame) {
  _playing = nullptr;
  for (; !_moments.empty(); _moments.pop_back()) {
    const Moment& moment = _moments.back();
    if (moment.state.recording.frames > frame || !(_playing = moment.checkpoint->fork())) continue;
    _now = moment.state;
    _frameOfNextMoment = _now.recording.frames + kFramesBetweenMoments;
    return;
  }
  launch();
}

}  // namespace jsb::play
