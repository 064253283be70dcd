#include "app/test/FileRun.h"

#include <jsb/sebind.h>

#include <boost/algorithm/string/join.hpp>

#include "app/test/Coverage.h"
#include "runtime/base/Attempt.h"
#include "runtime/script/values/ComputedObject.h"

template <>
struct sebind::Converter<jsb::StackFrame> {
  static se::Value to(const jsb::StackFrame& frame) {
    return toValue(se::ValueArray{se::Value(frame.function), se::Value(frame.file), se::Value(frame.line),
                                  se::Value(frame.column), se::Value(frame.isAwaiting)});
  }
  static jsb::StackFrame from(const se::Value& value) {
    const auto fields = fromValue<se::ValueArray>(value);
    return {fields.at(0).toString(), fields.at(1).toString(), fields.at(2).toInt32(), fields.at(3).toInt32(),
            fields.at(4).toBoolean()};
  }
};

namespace jsb::test {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kTitleLimit = 4 << 10;
/// Loading a file includes starting V8, which a short --timeout is not meant for.
constexpr double kLeastPhaseSeconds = 5;
constexpr double kPictureSeconds = 60;
/// After the last test, timers that are still set get this many turns to fail. A running game's timers never run out,
/// so it gets only a few frames.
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

void FileRun::preloadLibrary(se::ScriptEngine& engine) { EmbeddedModules::preload(engine, "test/index.js"); }

void FileRun::run(const Host& host, const Job& job, const std::string& writable,
                  const std::function<void(Failure)>& abort) {
  const fs::path realPath = realPathOf(job.path);
  ApplicationOptions options = job.options.application;
  options.writable = writable;
  options.isWritableTemporary = true;
  options.allowRead.push_back(realPath.parent_path());
  Application application(host.engine, *job.game, std::move(options));
  FileRun file(host, application, realPath, job);
  if (std::optional<Failure> stop = file.run()) abort(std::move(*stop));
}

FileRun::FileRun(const Host& host, Application& application, fs::path path, const Job& job)
    : Listener(application),
      _host(host),
      _options(host.setup.options),
      _application(application),
      _phone(application.phone()),
      _path(std::move(path)),
      _output(host.channel, _options.isSilent),
      _verdict(application, job.options.filter, std::bind_front(&FileOutput::write, &_output)),
      _locator(application.files(), job.options.application.key, _options.revealsSource),
      _evidence(application, _options, _path, job.deviceName),
      _files(host.engine, host.transpiler, _locator,
             [this](const std::string& module) {
               if (_testScripts) _testScripts->add(module);
               return namesForTestCode();
             }),
      _deviceName(job.deviceName),
      _usualDevice(_phone.options.device) {
  if (!hasGame()) return;
  _testScripts.emplace(application, _path);
  _phone.link.isUnderTest = true;
  _phone.link.isTestScript = [this](const std::string& path) { return _testScripts->contains(path); };
  _phone.link.namesForModule = [this](const std::string& module) {
    return _testScripts->contains(module) ? namesForTestCode() : se::Names();
  };
}

FileRun::~FileRun() {
  _host.timer.stop();
  _library.reset();
  _host.engine.cleanup();  // What finalizers log still belongs to this file.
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
  for (const Problem& problem : _verdict.problems()) {
    if (problem.kind == Problem::Kind::Stopped) return _locator.locate(problem.message, problem.frames);
  }
  return Failure{_breakdown.value_or("")};
}

void FileRun::onStage(Application::Stage stage) {
  using Stage = Application::Stage;
  const bool isFirstVm = _application.progress().restarts == 0;
  if (stage == Stage::VmEnding) {
    callLibrary("beforeRestart");
    if (isFirstVm && !isStopped()) _application.modules().keepLoadable("test/");
    sendCoverage();
    _libraryFunctions.clear();
  } else if (stage == Stage::VmStarted && !isFirstVm) {
    callLibrary("afterRestart", {sebind::object_("scope")
                                     .value("global", _host.engine.getGlobalObject())
                                     .value("native", makeNative())
                                     .function("require", &EmbeddedModules::require, &_application.modules())});
  } else if (_hasBooted && (stage == Stage::MainRan || stage == Stage::FrameRan)) {
    callLibrary("afterGameRan");
  }
}

se::Value FileRun::makeNative() {
  using Text = const std::string&;
  sebind::object_ native("test");
  native.function("beginStep", &FileRun::beginStep, this)
      .function("endTest", &FileRun::endTest, this)
      .function("framesOf",
                [this](const se::Value& error, Text text) { return usersFramesOf(_host.engine, error, text); })
      .function("failTest", [this](Text message,
                                   const Stack& frames) { _testFailures.push_back(_locator.locate(message, frames)); })
      .function("failFile",
                [this](Text message, const Stack& frames) { _host.channel.queue(_locator.locate(message, frames)); })
      .function("now", [this] { return std::max(_phone.loop.now(), _promisedTime); })
      .function("isPending", [this] { return _phone.ticksUntilDue().has_value(); })
      .function("tick", &FileRun::tickUpTo, this)
      .function("more", &FileRun::makeRareNative, this);
  if (!hasGame()) return native;
  _evidence.bindTo(native);
  return native.function("noteFailure", &FileRun::noteFailure, this)
      .function("forgive", &FileRun::forgive, this)
      .function("boot", [this] { _isBootWanted = true; })
      .function("chooseDevice", &FileRun::chooseDevice, this)
      .function("isLaunching", [this] { return _verdict.isLaunching(); })
      .function("endLaunch",
                [this] {
                  return _verdict.endLaunch().value_or(Problem{Problem::Kind::NoScene, ""}).message;
                })
      .function("makeComputedObject",
                [this](const se::Value& lookUp) { return se::makeComputedObject(_host.engine, lookUp); })
      .function("unlockProperty",
                [this](const se::Value& object, Text name) { se::unlockProperty(_host.engine, object, name); })
      .function("isTestCalling", [this] { return _testScripts->isCalling(); });
}

/// Most files use none of these, and binding them would slow every file.
se::Value FileRun::makeRareNative() {
  sebind::object_ native("test");
  _files.bindTo(native);
  return native.function("inSource", &FailureLocator::inSource, &_locator)
      .function("retryTest", &FileRun::retryTest, this)
      .function("log", [](const std::string& line) { log(LogLevel::Info, line); })
      .value("testFile", _path.native())
      .value("device", _deviceName)
      .value("updatesSnapshots", _options.updatesSnapshots)
      .value("isCi", _options.isCi);
}

se::Value FileRun::callLibrary(std::string_view function, const se::ValueArray& arguments) {
  if (isStopped() || !_library) return {};
  try {
    se::Value& known = _libraryFunctions[function];
    if (!known.isObject()) known = _library->get().toObject()->get(function);
    return known.toObject()->invoke(arguments);
  } catch (const se::ScriptException& exception) {
    _breakdown = concat("The test library broke down, perhaps over a changed built-in: ", exception.what());
    return {};
  }
}

void FileRun::attachLibrary() {
  // Tests need timers before the boot. If the package's own builtin is to define them, the library has stand-ins.
  const bool hasOwnBuiltin = _application.game().profile.hasOwnBuiltin;
  if (!hasOwnBuiltin) _application.runBuiltinEarly();
  if (isStopped()) return;
  _library.emplace(_host.engine, _application.modules().require("test/index.js"));
  const se::Value badFilter =
      callLibrary("attach", {makeNative(), se::Value(_options.timeoutSeconds * 1000), se::Value(_options.filter),
                             se::Value(hasGame()), se::Value(hasOwnBuiltin)});
  if (badFilter.isString()) throw Error("--filter: " + badFilter.toString());
}

/// A game may have globals of these names, which must not hide the library's from test code.
se::Names FileRun::namesForTestCode() {
  if (!hasGame()) return {};
  return {{se::kScopeObject, callLibrary("gameNames")},
          {"game", callLibrary("globalNamed", {se::Value("game")})},
          {"network", callLibrary("globalNamed", {se::Value("network")})}};
}

void FileRun::loadFile() {
  se::ScriptEngine& engine = _host.engine;
  try {
    if (const std::optional<std::string> source = engine.readScript(_path)) {
      std::string code = _files.codeOf(_path, *source);
      const se::Value require = callLibrary("makeRequire", {se::Value(_path.native()), se::Value(code != *source)});
      if (code.find("jest.") != std::string::npos && code.find("mock(") != std::string::npos)
        code = callLibrary("hoistMocks", {se::Value(code)}).toStringForce();
      if (isStopped()) return;
      const se::Value body = _files.compile(_path, code, require, true);
      const se::Value exports = sebind::makeObject();
      body.toObject()->call({exports, sebind::makeObject({{"exports", exports}}), se::Value(_path.native()),
                             se::Value(_path.parent_path().native())},
                            nullptr);
    } else if (!_verdict.hasFailed()) {
      fail("The file cannot be read.");
    }
  } catch (const se::ScriptException& exception) {
    if (!isStopped()) engine.reportError(engine.describeError(exception.thrown()));
  } catch (const se::TypeError& error) {
    fail(error.what());
  } catch (const Error& error) {
    fail(error.what());
  }
  deliverProblems();
  callLibrary("start");
}

void FileRun::runTests() {
  _testStart = std::chrono::steady_clock::now();
  for (se::Value need = callLibrary("poll"); need.isNumber(); need = callLibrary("poll")) {
    if (Need{need.toInt32()} == Need::Nothing) return;
    advance(Need{need.toInt32()});
    serveRequests();
    deliverProblems();
  }
}

void FileRun::advance(Need need) {
  if (_host.timer.isLate()) {
    callLibrary("timeOut");
  } else if (need == Need::Frame) {
    _application.frame();
    callLibrary("endFrame");
  } else if (need == Need::AnyEvent) {
    const std::optional<std::uint64_t> ticks = _phone.ticksUntilDue();
    ticks ? _application.frame(*ticks) : void(callLibrary("stall"));
  }
}

void FileRun::runLeftovers() {
  beginPhase("clean-up after the tests");
  const auto mayGoOn = [this] { return !isStopped() && !_host.timer.isLate() && !_phone.link.wantsRestart; };
  const int most = _phone.ticksForever() ? kLeftoverTicksOfGame : kLeftoverTicks;
  for (int turn = 0; turn < most && mayGoOn() && !_verdict.hasFailed(); ++turn) {
    const std::optional<std::uint64_t> ticks = _phone.ticksUntilDue();
    if (!ticks) break;
    _application.frame(*ticks);
  }
  // As under `jsb run`, a boot that is under way must reach its scene.
  while (_verdict.isLaunching() && mayGoOn()) _application.frame();
  _verdict.judgeEnding(Verdict::Pausing::Warns);
  deliverProblems();
}

void FileRun::serveRequests() {
  if (isStopped()) return;
  if (std::exchange(_isBootWanted, false)) boot();
  while (!isStopped()) {
    if (std::exchange(_phone.link.wantsRestart, false)) {
      _hasBooted ? void(_application.boot()) : fail("__restartVM() was called, but no game has been booted.");
    }
    if (_host.timer.isLate() || _promisedTime <= _phone.loop.now()) break;
    tickUpTo(_promisedTime);
  }
  _promisedTime = 0;
  if (std::exchange(_phone.link.wantsClose, false)) {
    fail("close() was called. To test that the game quits, use jest.spyOn(window, 'close').mockImplementation().");
  }
}

void FileRun::boot() {
  if (const auto failure = failureOf([&] { _application.game().checkBootable(); })) return fail(*failure);
  _hasBooted = true;
  // The VM that is waiting was made for the usual phone.
  const bool hasBooted = (!_hasChangedDevice || _application.start()) && _application.boot();
  if (!hasBooted && !isStopped()) _verdict.noteUnplayed("the game did not boot");
}

void FileRun::chooseDevice(const std::string& changes) {
  DeviceProfile device = _usualDevice;
  device.change(changes);
  _phone.options.device = std::move(device);
  _hasChangedDevice = changes != "{}";
}

bool FileRun::forgive(const se::Value& thrown) {
  const se::ScriptError error = _host.engine.describeError(thrown);
  const bool isForgiven = _verdict.forgives(error);
  if (isForgiven) _host.engine.reportError(error);
  return isForgiven;
}

void FileRun::retryTest() {
  std::ranges::move(std::exchange(_testFailures, {}), std::back_inserter(_earlierFailures));
  _evidence.retry();
}

void FileRun::deliverProblems() {
  if (isStopped()) return;
  for (const Problem& problem : _verdict.takeProblems()) {
    const char* prefix = problem.kind == Problem::Kind::LoggedError ? "The game logged an error: " : "";
    callLibrary("fail", {se::Value(prefix + problem.message), sebind::toValue(problem.frames)});
  }
}

void FileRun::sendCoverage() {
  if (_host.coverage == nullptr) return;
  for (se::Coverage::Script& script : _host.coverage->take()) {
    const bool isOfThisRun = script.name == _path || script.name.starts_with(_host.setup.temporaryFolder);
    if (!isUsersScript(script.name) || isOfThisRun || !Coverage::isWanted(script.name)) continue;
    const bool isSecret = _locator.isSecret(script.name);
    _host.channel.queue(CoveredScript{std::move(script), isSecret});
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

/// The test's own time may be up, so the pictures get a limit of their own.
void FileRun::noteFailure() {
  if (!_hasBooted) return;
  beginStep({}, "picture of a failed test", _options.timeoutSeconds > 0 ? kPictureSeconds * 1000 : 0);
  _evidence.noteFailure();
}

void FileRun::endTest(std::vector<std::string> titles, int status) {
  TestResult test{clippedTitles(std::move(titles)), static_cast<Status>(status), secondsSince(_testStart),
                  std::exchange(_testFailures, {})};
  test.earlierFailures = std::exchange(_earlierFailures, {});
  const bool hasFailed = test.status == Status::Failed;
  if (hasFailed) noteFailure();
  if (hasFailed || test.status == Status::Passed)
    test.evidence = _evidence.take(boost::join(test.titles, " "), hasFailed, _output.takeRecent());
  _host.channel.queue(std::move(test));
  _testStart = std::chrono::steady_clock::now();
}

void FileRun::tickUpTo(double limit) {
  // A game that has asked to restart gets no more frames. The new one will get them.
  if (_hasBooted && _phone.link.wantsRestart) return void(_promisedTime = limit);
  const std::uint64_t most = _phone.loop.ticksUntil(limit);
  _application.frame(std::min(most, _phone.ticksUntilDue().value_or(most)));
}

}  // namespace jsb::test
