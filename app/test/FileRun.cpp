#include "app/test/FileRun.h"

#include <boost/algorithm/string/join.hpp>

#include "app/test/ProblemTypes.h"
#include "app/test/SnapshotFiles.h"
#include "runtime/base/Attempt.h"
#include "runtime/script/values/ComputedObject.h"
#include "runtime/script/values/StructuredClone.h"

namespace jsb::test {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kTitleLimit = 4 << 10;
/// Loading a file includes starting V8, which a short --timeout is not meant for.
constexpr double kLeastPhaseSeconds = 5;
constexpr double kPictureSeconds = 60;
constexpr double kCompileSeconds = 120;
/// A step that is only waiting learns that it is late, and fails by itself. One that does not yield is stopped by
/// force.
constexpr double kSecondsToYield = 0.5;
/// After the last test, timers that are still set get this many turns to fail. A running game's timers never run out,
/// so it gets only a few frames.
constexpr int kLeftoverTicks = 100;
constexpr int kLeftoverTicksOfGame = 2;

fs::path realPathOf(const std::string& path) {
  std::error_code error;
  fs::path real = fs::canonical(path, error);
  return error ? fs::absolute(path) : real;
}

}  // namespace

void FileRun::serve(const TestOptions& options, const std::vector<Job>& jobs, const std::string& temporaryFolder,
                    Worker& worker) {
  se::ScriptEngine engine;
  Watchdog watchdog(engine, [&](const std::string& reason) { worker.abandon({Problem::Kind::Stopped, reason}); });
  EmbeddedModules::preload(engine, "test/index.js");
  options.game.engine.applyTo(engine);
  // One for all files: V8 reuses compiled functions, and they lose their block counters when coverage stops.
  const auto coverage = options.coverage ? std::make_unique<se::Coverage>(engine) : nullptr;
  Step step;
  modules::ProjectTools tools(engine, options.game.engine.chosenCacheFolder());
  if (options.watch) tools.onLookedAt = [&](const std::string& path) { worker.queue(kFileReadTag, path); };
  // Whether the cache is warm must not decide whether a test is in time.
  tools.onCold = [&](bool isCold) {
    watchdog.isHeld = isCold;
    worker.send(kStepTag, isCold ? Step{step.titles, step.kind, kCompileSeconds} : step);
  };
  for (std::optional<TemporaryFolder> writable;; worker.finishJob()) {
    // Most files write nothing, and a folder that has stayed empty is as good as a new one.
    if (std::error_code gone; !writable || !fs::is_empty(writable->path(), gone)) writable.emplace(temporaryFolder);
    const Job& job = jobs[worker.job()];
    const fs::path path = realPathOf(job.path);
    ApplicationOptions install = job.options.application;
    install.writable = options.keptInstall.empty() ? writable->path() : temporaryFolder + kFolderToKeep;
    install.isWritableTemporary = true;
    install.allowRead.push_back(path.parent_path());
    FileOutput output(worker, options.isSilent);
    Playthrough playthrough(engine, watchdog, *job.game, std::move(install), job.options.filter,
                            std::bind_front(&FileOutput::write, &output));
    FileRun({options, temporaryFolder, worker, engine, coverage.get(), tools, step}, playthrough, output, path, job)
        .run();
  }
}

void FileRun::runUntilHandedOver(const TestOptions& options, const std::string& path, Playthrough& playthrough,
                                 Worker& worker, const std::function<void()>& goOn) {
  se::ScriptEngine& engine = playthrough.application.engine();
  modules::ProjectTools tools(engine, options.game.engine.chosenCacheFolder());
  Step step;
  FileOutput output(worker, true);
  const Job job{path, path, "", options.game, nullptr};
  FileRun file({options, path, worker, engine, nullptr, tools, step}, playthrough, output, path, job);
  file._goOn = goOn;
  file.run();
}

FileRun::FileRun(const Host& host, Playthrough& playthrough, FileOutput& output, fs::path path, const Job& job)
    : Listener(playthrough.application),
      _host(host),
      _playthrough(playthrough),
      _output(output),
      _path(std::move(path)),
      _locator(playthrough, job.options.application.key, _options.revealsSource),
      _evidence(_application, _options, _path, job.deviceName),
      _modules(host.tools, playthrough,
               [this](const std::string& module) {
                 if (_testScripts) _testScripts->add(module);
                 return namesForTestCode();
               }),
      _job(job) {
  _application.showInLog = std::bind_front(&FileRun::showInLog, this);
  if (!hasGame()) return;
  _testScripts.emplace(_application, _path);
  _phone.link.isUnderTest = true;
  _phone.link.isTestScript = [this](const std::string& path) { return _testScripts->contains(path); };
  _phone.link.namesForModule = [this](const std::string& module) {
    return _testScripts->contains(module) ? namesForTestCode() : se::Names();
  };
}

FileRun::~FileRun() {
  _playthrough.liftLimit();
  _library.reset();
  _fileModule.reset();
  _application.showInLog = nullptr;
  _host.engine.cleanup();  // What finalizers log still belongs to this file.
}

void FileRun::run() {
  beginPhase("loading of the file");
  _application.start();
  attachLibrary();
  loadFile();
  runTests();
  conclude(true);
}

/// If the scripts have been stopped by force, the process ends here.
void FileRun::conclude(bool playsLeftovers) {
  if (playsLeftovers && !isStopped()) runLeftovers();
  _playthrough.liftLimit();
  if (!isStopped()) return sendCoverage();

  _playthrough.noteStop();
  for (const Problem& problem : _verdict.problems()) {
    if (problem.kind == Problem::Kind::Stopped) _host.worker.abandon(_locator.locate(problem));
  }
  _host.worker.abandon({Problem::Kind::FailedTest, _breakdown.value_or("")});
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
  } else if (_playthrough.hasBooted() && (stage == Stage::MainRan || stage == Stage::FrameRan)) {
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
      .function("failTest", [this](const Problem& failure) { _testFailures.push_back(_locator.locate(failure)); })
      .function("failFile",
                [this](const Problem& failure) { _host.worker.queue(kProblemTag, _locator.locate(failure)); })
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
  _modules.bindTo(native);
  bindSnapshotFiles(native, _host.worker);
  bindCopies(native);
  return native.function("inSource", &FailureLocator::inSource, &_locator)
      .function("structuredClone", [this](const se::Value& value) { return se::structuredClone(_host.engine, value); })
      .function("retryTest", &FileRun::retryTest, this)
      .function("log", [](const std::string& line) { log(LogLevel::Info, line); })
      .value("testFile", _path.native())
      .value("device", _job.deviceName)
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

/// The game's own lines stay as a phone logs them.
std::optional<se::ValueArray> FileRun::showInLog(se::ValueArray arguments) {
  if (!_library || isStopped() || (_testScripts && !_testScripts->isCalling())) return std::nullopt;
  for (se::Value& argument : arguments) argument = callLibrary("showInLog", {argument});
  return arguments;
}

void FileRun::loadFile() {
  se::ScriptEngine& engine = _host.engine;
  se::Value module;
  try {
    if (std::optional<std::string> source = engine.readScript(_path)) {
      if (source->starts_with(kByteOrderMark)) source->erase(0, kByteOrderMark.size());
      if (source->find(".isolated") != std::string::npos) prepareForCopies();
      module = _modules.runFirst(
          _path, *source, [this](const se::ValueArray& importer) { return callLibrary("requireFor", importer); });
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
  if (_goOn && module.isObject()) _fileModule.emplace(engine, module.toObject()->get("exports"));
  deliverProblems();
  callLibrary("start", {module, se::Value(_job.mayBeHelper())});
}

void FileRun::runTests() {
  _testTime.lap();
  for (se::Value need; (need = callLibrary("poll")).isString();) {
    if (_fileModule && _fileModule->get().toObject()->get("isHandedOver").isTruthy()) return _goOn();
    advance(need.toString());
    serveRequests();
    deliverProblems();
  }
}

void FileRun::advance(const std::string& need) {
  if (need == "copy") {
    runCopy();
  } else if (_playthrough.isLate()) {
    callLibrary("timeOut");
  } else if (need == "frame") {
    _playthrough.step();
    callLibrary("endFrame");
  } else if (need == "event") {
    const std::optional<std::uint64_t> ticks = _phone.ticksUntilDue();
    ticks ? _playthrough.step(*ticks) : void(callLibrary("stall"));
  }
}

void FileRun::runLeftovers() {
  beginPhase("clean-up after the tests");
  const auto mayGoOn = [this] { return !isStopped() && !_playthrough.isLate() && !_phone.link.wantsRestart; };
  int turns = _phone.ticksForever() ? kLeftoverTicksOfGame : kLeftoverTicks;
  _playthrough.play(
      [&] { return turns-- > 0 && mayGoOn() && !_verdict.hasFailed() ? _phone.ticksUntilDue() : std::nullopt; });
  // As under `jsb run`, a boot that is under way must reach its scene.
  _playthrough.playWhile([&] { return _verdict.isLaunching() && mayGoOn(); });
  _verdict.judgeEnding(Verdict::Pausing::Warns);
  deliverProblems();
}

void FileRun::serveRequests() {
  if (isStopped()) return;
  if (std::exchange(_isBootWanted, false)) boot();
  if (!_playthrough.hasBooted() && std::exchange(_phone.link.wantsRestart, false))
    fail("__restartVM() was called, but no game has been booted.");
  while (!isStopped()) {
    _playthrough.serveRestart();
    if (_playthrough.isLate() || _promisedTime <= _phone.loop.now()) break;
    tickUpTo(_promisedTime);
  }
  _promisedTime = 0;
  if (std::exchange(_phone.link.wantsClose, false)) {
    fail("close() was called. To test that the game quits, use jest.spyOn(window, 'close').mockImplementation().");
  }
}

void FileRun::boot() {
  if (const auto failure = failureOf([&] { _application.game().checkBootable(); })) return fail(*failure);
  if (_hasChangedDevice) _application.start();  // The VM that is waiting was made for the usual phone.
  _playthrough.boot();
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
  for (const Problem& problem : _verdict.takeProblems()) callLibrary("fail", {sebind::toValue(problem)});
}

void FileRun::sendCoverage() {
  if (_host.coverage == nullptr) return;
  for (se::Coverage::Script& script : _host.coverage->take()) {
    const bool isOfThisRun = script.name == _path || script.name.starts_with(_host.temporaryFolder);
    if (!isUsersScript(script.name) || isOfThisRun || !Coverage::isWanted(script.name)) continue;
    const bool isSecret = _locator.isSecret(script.name);
    _host.worker.queue(kCoveredScriptTag, CoveredScript{std::move(script), isSecret});
  }
}

std::vector<std::string> FileRun::clippedTitles(std::vector<std::string> titles) {
  for (std::string& title : titles) title = clipped(title, kTitleLimit);
  return titles;
}

void FileRun::beginPhase(const std::string& name) {
  const double seconds = _options.timeoutSeconds;
  beginStep({}, name, seconds > 0 ? std::max(seconds, kLeastPhaseSeconds) * 1000 : 0);
}

void FileRun::beginStep(std::vector<std::string> titles, const std::string& kind, double timeoutMs) {
  Step& step = _host.step = {clippedTitles(std::move(titles)), kind,
                             std::isfinite(timeoutMs) && timeoutMs > 0 ? timeoutMs / 1000 : 0};
  _playthrough.limitTo(
      {step.timeoutSeconds, step.describeTimeout() + " and never yielded, as in an endless loop.", kSecondsToYield});
  _host.worker.send(kStepTag, step);
}

/// The test's own time may be up, so the pictures get a limit of their own.
void FileRun::noteFailure() {
  if (!_playthrough.hasBooted()) return;
  beginStep({}, "picture of a failed test", _options.timeoutSeconds > 0 ? kPictureSeconds * 1000 : 0);
  _evidence.noteFailure();
}

void FileRun::endTest(std::vector<std::string> titles, const std::string& status) {
  TestResult test{clippedTitles(std::move(titles)), nlohmann::json(status).get<Status>(), _testTime.seconds(),
                  std::exchange(_testFailures, {})};
  test.earlierFailures = std::exchange(_earlierFailures, {});
  const bool hasFailed = test.status == Status::Failed;
  if (hasFailed) noteFailure();
  if (hasFailed || test.status == Status::Passed)
    test.evidence = _evidence.take(boost::join(test.titles, " "), hasFailed, _output.takeRecent());
  _host.worker.queue(kTestResultTag, test);
  if (hasFailed) _host.worker.queue(kEvidenceTag, test.evidence);
  _testTime.lap();
}

void FileRun::tickUpTo(double limit) {
  // A game that has asked to restart gets no more frames. The new one will get them.
  if (_playthrough.wantsRestart()) return void(_promisedTime = limit);
  const std::uint64_t most = _phone.loop.ticksUntil(limit);
  _playthrough.step(std::min(most, _phone.ticksUntilDue().value_or(most)));
}

}  // namespace jsb::test
