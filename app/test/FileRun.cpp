#include "app/test/FileRun.h"

#include <jsb/sebind.h>

#include "app/test/Coverage.h"
#include "runtime/script/compile/EagerCompile.h"

namespace jsb::test {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kTitleLimit = 4 << 10;
/// Loading a file includes starting V8, which a short --timeout is not meant for.
constexpr double kLeastPhaseSeconds = 5;
/// After the last test, timers that are still set get this many turns to fail. A running game always has more.
constexpr int kLeftoverTicks = 100;
constexpr int kLeftoverTicksOfGame = 2;

std::vector<std::string> clippedTitles(std::vector<std::string> titles) {
  for (std::string& title : titles) title = clipped(title, kTitleLimit);
  return titles;
}

fs::path realPathOf(const std::string& path) {
  std::error_code error;
  fs::path real = fs::canonical(path, error);
  return error ? fs::absolute(path) : real;
}

}  // namespace

void FileRun::preloadLibrary(se::ScriptEngine& engine) {
  // Only what nearly every file uses, since each file pays for copying it.
  EmbeddedModules::preload(engine, {"test/index.js", "test/host.js", "test/schedule.js", "test/step.js",
                                    "test/suite.js", "test/waits.js", "test/expect/expect.js", "test/expect/result.js",
                                    "test/expect/equality.js", "test/expect/value-matchers.js"});
}

FileRun::FileRun(const Host& host, const std::string& path, const std::string& writable)
    : _host(host),
      _options(host.setup.options),
      _path(realPathOf(path)),
      _log(host.engine, host.channel, host.filter),
      _application(host.engine, host.setup.game, makeApplicationOptions(writable)),
      _locator(_application.files(), _options.application.key) {
  if (!_options.install.empty()) {
    fs::copy(_options.install, writable, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
  }
}

ApplicationOptions FileRun::makeApplicationOptions(const std::string& writable) const {
  ApplicationOptions options = _options.application;
  options.writable = writable;
  options.isWritableTemporary = true;
  options.allowRead.push_back(_path.parent_path());
  return options;
}

std::optional<Failure> FileRun::run() {
  beginPhase("loading of the file");
  _application.start();
  attachLibrary();
  loadFile();
  runTests();
  if (!isStopped()) runLeftovers();
  _host.timer.stop();
  if (!isStopped()) {
    sendCoverage();
    return std::nullopt;
  }

  _host.engine.mainLoopUpdate();  // Reports a stop that came between two scripts.
  const Problem cause = _log.termination().value_or(_abortCause.value_or(Problem{}));
  return _locator.locate(cause.message, parseStack(cause.stack));
}

se::Value FileRun::makeNative() {
  using Text = const std::string&;
  return sebind::object_("test")
      .function("beginStep", &FileRun::beginStep, this)
      .function("endTest", &FileRun::endTest, this)
      .function(
          "failTest",
          [this](Text message, Text stack) { _testFailures.push_back(_locator.locate(message, parseStack(stack))); })
      .function("failFile",
                [this](Text message, Text stack) { _host.channel.queue(_locator.locate(message, parseStack(stack))); })
      .function("boot", [this] { _isBootWanted = true; })
      .function("now", &EventLoop::now, &_application.loop())
      .function("isPending", [this] { return _application.ticksUntilDue().has_value(); })
      .function("tick", &FileRun::tickUpTo, this);
}

se::Value FileRun::callLibrary(std::string_view function, const se::ValueArray& arguments) {
  if (isStopped() || !_library) return {};
  try {
    return _library->get().toObject()->get(function).toObject()->invoke(arguments);
  } catch (const se::ScriptException& exception) {
    _abortCause = {concat("The test library broke down, perhaps over a changed built-in: ", exception.what())};
    return {};
  }
}

void FileRun::attachLibrary() {
  // Tests need timers before the game boots. A package's own builtin replaces these then.
  const std::string_view builtin = embeddedScript("jsb-builtin.js");
  _host.engine.evalString(builtin.data(), std::ssize(builtin), nullptr, "jsb:jsb-builtin.js");
  if (isStopped()) return;
  _library.emplace(_host.engine, _application.modules().require("test/index.js"));
  const se::Value badFilter = callLibrary("attach", {makeNative(), se::Value(_options.timeoutSeconds * 1000),
                                                     se::Value(_options.filter), se::Value(!_options.game.empty())});
  if (badFilter.isString()) throw Error("--filter: " + badFilter.toString());
}

se::Value FileRun::compileFile(const std::string& source) {
  // An outer function gives the file names that it can still declare for itself, and that a game's globals cannot hide.
  std::string outer = "require";
  se::ValueArray values{callLibrary("makeRequire")};
  if (!_options.game.empty()) {
    outer += ", game, network";
    for (const char* name : {"game", "network"}) values.push_back(_host.engine.getGlobalObject()->get(name));
  }
  const std::string head = outer + ") { return (function (exports, module, __filename, __dirname";
  return se::compileFunctionEagerly(_host.engine, source + "\n})", head, _path).toObject()->invoke(values);
}

void FileRun::loadFile() {
  se::ScriptEngine& engine = _host.engine;
  try {
    if (const std::optional<std::string> source = engine.readScript(_path)) {
      const se::Value exports = sebind::makeObject();
      const se::Value module = sebind::makeObject({{"exports", exports}});
      const se::ValueArray arguments{exports, module, se::Value(_path.native()),
                                     se::Value(_path.parent_path().native())};
      compileFile(*source).toObject()->call(arguments, nullptr);
    } else if (!deliverErrors()) {
      _log.addUncaught({"The file cannot be read."});
    }
  } catch (const se::ScriptException& exception) {
    if (!isStopped()) engine.reportError(engine.describeError(exception.thrown()));
  } catch (const se::TypeError& error) {
    _log.addUncaught({error.what()});
  }
  deliverErrors();
  callLibrary("start");
}

void FileRun::runTests() {
  _testStart = std::chrono::steady_clock::now();
  for (se::Value need = callLibrary("poll"); need.isNumber(); need = callLibrary("poll")) {
    if (Need{need.toInt32()} == Need::Nothing) return;
    advance(Need{need.toInt32()});
    serveRequests();
    deliverErrors();
  }
}

void FileRun::advance(Need need) {
  if (_host.timer.isLate()) {
    callLibrary("timeOut");
  } else if (need == Need::Frame) {
    _application.tick();
    callLibrary("endFrame");
  } else if (need == Need::AnyEvent) {
    const std::optional<std::uint64_t> ticks = _application.ticksUntilDue();
    ticks ? _application.tick(*ticks) : void(callLibrary("stall"));
  }
}

void FileRun::runLeftovers() {
  beginPhase("clean-up after the tests");
  const int most = _application.ticksForever() ? kLeftoverTicksOfGame : kLeftoverTicks;
  for (int turn = 0; !deliverErrors() && turn < most && !_host.timer.isLate(); ++turn) {
    const std::optional<std::uint64_t> ticks = _application.ticksUntilDue();
    if (!ticks) break;
    _application.tick(*ticks);
  }
}

void FileRun::serveRequests() {
  if (isStopped()) return;
  if (std::exchange(_isBootWanted, false)) boot();
  if (std::exchange(_application.requests().close, false)) {
    _log.addUncaught(
        {"close() was called. To test that the game quits, use jest.spyOn(window, 'close').mockImplementation()."});
  }
  if (std::exchange(_application.requests().restart, false)) {
    _hasBooted ? restart() : _log.addUncaught({"__restartVM() was called, but no game has been booted."});
  }
}

void FileRun::boot() {
  const Game& game = _host.setup.game;
  try {
    game.checkBootable();
  } catch (const Error& error) {
    return _log.addUncaught({error.what()});
  }
  _hasBooted = true;
  if (!game.hasOwnBuiltin || _application.runBuiltin()) _application.runMain();
}

void FileRun::restart() {
  callLibrary("beforeRestart");
  sendCoverage();
  if (isStopped()) return;
  _application.start();
  const sebind::object_ scope = sebind::object_("scope")
                                    .value("global", _host.engine.getGlobalObject())
                                    .value("native", makeNative())
                                    .function("require", &EmbeddedModules::require, &_application.modules());
  callLibrary("afterRestart", {scope});
  if (_application.runBuiltin()) _application.runMain();
}

bool FileRun::deliverErrors() {
  const auto isCreatorBuild = [this] { return _hasBooted && _application.observe(); };
  const std::vector<Problem> errors = _log.takeErrors(isCreatorBuild);
  for (const Problem& error : errors) callLibrary("fail", {se::Value(error.message), se::Value(error.stack)});
  return !errors.empty();
}

void FileRun::sendCoverage() {
  if (_host.coverage == nullptr) return;
  for (CoveredScript& script : _host.coverage->take()) {
    const bool isOfThisRun = script.name == _path || script.name.starts_with(_host.setup.temporaryFolder);
    if (isUsersScript(script.name) && !isOfThisRun && Coverage::isWanted(script.name))
      _host.channel.queue(std::move(script));
  }
}

void FileRun::beginPhase(const std::string& name) {
  const double seconds = _options.timeoutSeconds;
  beginStep({}, name, seconds > 0 ? std::max(seconds, kLeastPhaseSeconds) * 1000 : 0);
}

void FileRun::beginStep(std::vector<std::string> titles, const std::string& kind, double timeoutMs) {
  StepBegun step{clippedTitles(std::move(titles)), kind,
                 std::isfinite(timeoutMs) && timeoutMs > 0 ? timeoutMs / 1000 : 0};
  _host.timer.start(_application, step);
  _host.channel.send(std::move(step));
}

void FileRun::endTest(std::vector<std::string> titles, int status) {
  const double seconds = secondsSince(std::exchange(_testStart, std::chrono::steady_clock::now()));
  _host.channel.queue(TestResult{clippedTitles(std::move(titles)), static_cast<Status>(status), seconds,
                                 std::exchange(_testFailures, {})});
}

void FileRun::tickUpTo(double limit) {
  const std::uint64_t most = _application.loop().ticksUntil(limit);
  _application.tick(std::min(most, _application.ticksUntilDue().value_or(most)));
}

}  // namespace jsb::test
