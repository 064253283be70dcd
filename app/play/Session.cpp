#include "app/play/Session.h"

#include "app/report/Page.h"
#include "host/Interrupts.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"

namespace jsb::play {
namespace {

/// The panels and the file are dearer than a frame.
constexpr double kSecondsBetweenDetails = 0.25;
constexpr double kSecondsBetweenSaves = 1;
/// A game that is further behind than this slows down, and does not catch up.
constexpr double kMostSecondsInATurn = 0.1;
constexpr int kMostEventsInATurn = 256;
constexpr std::size_t kMostLinesShown = 500;

LoopbackServer::Options serverOptionsOf(const SessionOptions& options) {
  const auto findPage = [html = report::formatPage("play", {"play.css", "play-screen.js", "play-panels.js", "play.js"},
                                                   {{"package", options.package}}, true)](
                            const LoopbackServer::Request& request) -> std::optional<LoopbackServer::Page> {
    if (request.path != '/' + request.secret) return std::nullopt;
    return {{"text/html", html}};
  };
  return {.name = "the page's server",
          .port = options.port,
          .findPage = findPage,
          .letsNewestIn = true,
          .sendsBinary = true,
          .mostMessageBytes = Session::kMostMessageBytes};
}

std::vector<std::string_view> lastLinesOf(std::string_view code) {
  std::vector<std::string_view> lines = splitLines(code);
  if (lines.size() <= kMostLinesShown) return lines;
  lines.erase(lines.begin(), lines.end() - kMostLinesShown);
  lines.front() = "…";
  return lines;
}

}  // namespace

Session::Session(const SessionOptions& options, const Game& game)
    : _options(options),
      _phone(game.phone.complete(options.application.device)),
      _file(options, _phone, options.outputFile.empty() ? "recording.test.ts" : options.outputFile,
            !options.outputFile.empty()),
      _timeline(options, game),
      _server(serverOptionsOf(options)) {
  _timeline.launch();
}

void Session::serve() {
  while (pendingInterrupt() == 0) {
    std::optional<LoopbackServer::Event> event = _server.nextEvent(timeToWait());
    for (int heard = 1; event; event = heard++ < kMostEventsInATurn ? _server.nextEvent({}) : std::nullopt)
      hear(*event);
    play(takeDueFrames());
    saveIfDue();
    update();
  }
}

std::vector<std::string> Session::writtenFiles() const {
  std::vector<std::string> written;
  if (_file.isWritten()) written.push_back(_file.path());
  if (_startModule && _startModule->isWritten()) written.push_back(_startModule->path());
  return written;
}

std::chrono::milliseconds Session::timeToWait() const {
  constexpr double kSecondsAtRest = 0.05;
  const double seconds = isRunning() ? _due - steadySeconds() : kSecondsAtRest;
  return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

void Session::hear(const LoopbackServer::Event& event) {
  using Kind = LoopbackServer::Event::Kind;
  if (event.kind == Kind::Connected) return void(_page.emplace(Page{}));
  if (event.kind == Kind::Disconnected) {
    _page.reset();
    return _inputs.push_back({"release"});
  }
  Message message;
  const auto failure = failureOf<nlohmann::json::exception>([&] { message = nlohmann::json::parse(event.text); });
  if (!failure) obey(message);
}

void Session::obey(const Message& message) {
  Page& page = _page.value();
  const std::string& type = message.type;
  if (type == "next") return void(page.wantsUpdate = true);
  if (type == "move" || type == "down" || type == "up") return _inputs.push_back(message);
  page.isBehind = true;
  if (type == "pause" || type == "resume") {
    _isPaused = type == "pause";
  } else if (type == "step") {
    _isPaused = true;
    play(1);
  } else if (type == "speed") {
    _speed = std::clamp(message.id, 1.0, kMostSpeed);
  } else if (type == "back") {
    goBackTo(message.id);
  } else if (type == "panel") {
    page.panel = message.text;
    page.detailsDue = 0;
  } else if (type == "point") {
    page.pointer = message;
    page.hasPointerMoved = true;
  } else if (type == "saveStart") {
    _notice = failureOf([this] { saveStartModule(); }).value_or(_notice);
  } else {
    _inputs.push_back(message);
  }
}

void Session::goBackTo(double frame) {
  _timeline.goBackTo(static_cast<std::uint64_t>(std::clamp<double>(frame, 0, UINT32_MAX)));
  _isPaused = true;
  _notice.clear();
  // What was held then is held no longer.
  _inputs = {{"release"}};
}

std::uint64_t Session::takeDueFrames() {
  const double now = steadySeconds();
  if (!isRunning()) return _due = now, 0;
  if (now < _due) return 0;
  const double framesInASecond = EventLoop::kTicksPerSecond * _speed;
  _due = std::max(_due, now - kMostSecondsInATurn);
  const double frames = 1 + std::floor((now - _due) * framesInASecond);
  _due += frames / framesInASecond;
  return static_cast<std::uint64_t>(frames);
}

void Session::play(std::uint64_t frames) {
  const bool finishes = !isRunning();
  const bool hasInput = !_inputs.empty() || (_timeline.now().isBusy && _timeline.now().end.empty());
  if (frames == 0 && !(finishes && hasInput)) return;
  const std::size_t lineCount = _timeline.now().recording.lines.size();
  const std::string notice = _timeline.play(frames, std::exchange(_inputs, {}), finishes);
  if (!notice.empty() || _timeline.now().recording.lines.size() != lineCount) _notice = notice;
  if (_page) _page->isBehind = true;
}

void Session::save() {
  const Recording& recording = _timeline.now().recording;
  if (!recording.lines.empty() || _file.isWritten()) _file.save(recording);
}

void Session::saveIfDue() {
  if (_sinceSave.seconds() < kSecondsBetweenSaves) return;
  _sinceSave.lap();
  _saveFailure = failureOf([this] { save(); });
  if (_page) _page->isBehind |= !isRunning() && _page->view["status"] != describeStatus();
}

void Session::saveStartModule() {
  play(0);
  if (!_startModule) _startModule.emplace(_options, _phone, _file.pathOfStartModule(), false);
  _startModule->save(_timeline.now().recording);
  _notice = "Saved the start module " + _startModule->path();
}

void Session::update() {
  if (!_page || !_page->wantsUpdate || !_page->isBehind) return;
  Page& page = *_page;
  if (page.lastUpdate.valid() && page.lastUpdate.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;

  nlohmann::json request{{"digest", page.view["digest"]}};
  const bool hasDetails = !isRunning() || steadySeconds() >= page.detailsDue;
  if (hasDetails) {
    page.detailsDue = steadySeconds() + kSecondsBetweenDetails;
    request.update({{"panel", page.panel}, {"isAtRest", !isRunning()}});
  }
  if (page.pointer && (hasDetails || page.hasPointerMoved)) request["pointer"] = *page.pointer;
  nlohmann::json view = _timeline.look(request);
  const std::string picture = view.value("picture", "");
  view.erase("picture");
  view["status"] = describeStatus();
  if (hasDetails) view["code"] = lastLinesOf(code());

  nlohmann::json changes = nlohmann::json::object();
  for (const auto& [name, part] : view.items())
    if (!page.view.contains(name) || page.view[name] != part) page.view[name] = changes[name] = part;
  page.wantsUpdate = page.isBehind = page.hasPointerMoved = false;
  page.lastUpdate =
      _server.send(concat(changes.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), '\n', picture));
}

nlohmann::json Session::describeStatus() const {
  const Timeline::State& now = _timeline.now();
  nlohmann::json moments = nlohmann::json::array();
  for (const Timeline::Moment& moment : _timeline.moments())
    moments.push_back({{"frame", moment.state.recording.frames}, {"scene", moment.state.scene}});
  const std::string notice = _saveFailure ? "The recording is not saved: " + *_saveFailure : _notice;
  return {{"frame", now.recording.frames}, {"scene", now.scene}, {"end", now.end},
          {"isPaused", _isPaused},         {"speed", _speed},    {"notice", notice},
          {"file", _file.path()},          {"moments", moments}, {"obstacle", _timeline.obstacle()}};
}

}  // namespace jsb::play
