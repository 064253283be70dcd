#include "host/Application.h"

#include <algorithm>
#include <filesystem>

#include "bindings/jsb_painter.h"
#include "host/AppLimits.h"
#include "host/EarlierInstall.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/File.h"
#include "runtime/base/Text.h"
#include "runtime/base/Utf8.h"
#include "runtime/files/SharedFileUtils.h"
#include "runtime/files/disk/DiskChange.h"
#include "runtime/script/compile/TemporaryScripts.h"
#include "runtime/script/engine/Console.h"
#include "runtime/script/engine/Guarded.h"
#include "runtime/script/engine/HeapSize.h"

namespace jsb {
namespace {

std::shared_ptr<FileUtils> makeFiles(const Extensions& extensions) {
  std::shared_ptr<FileUtils> files = extensions.makeFileUtils();
  if (!files) throw Error("FileUtils::init() failed");
  return files;
}

std::string prepareWritableFolder(const std::string& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw Error(concat("--writable: cannot use ", folder, " as a folder: ", error.message()));
  return std::filesystem::canonical(folder) / "";
}

}  // namespace

template <class Event, class... Arguments>
void Application::tell(Event event, const Arguments&... arguments) {
  for (Listener* listener : _listeners) (listener->*event)(arguments...);
}

/// For an embedder's code, which has no script beneath it to catch what a script above it throws.
template <class Action>
bool Application::reportIfThrows(const Action& action) {
  try {
    action();
    return true;
  } catch (const se::ScriptException& exception) {
    if (!_engine.isTerminated()) _engine.reportError(_engine.describeError(exception.thrown()));
    return false;
  }
}

Application::Application(se::ScriptEngine& engine, Game game, ApplicationOptions options)
    : _engine(engine),
      _game(std::move(game)),
      _options(std::move(options)),
      _phone(_options),
      _files(makeFiles(_options.extensions)),
      _scripts(*_files, _options.key) {
  _phone.options.device = _game.phone.complete(_options.device);
  _writablePath = _options.writable.empty() ? _temporary.emplace().path() : prepareWritableFolder(_options.writable);
  if (!_options.earlierInstall.empty()) copyInstall(_options.earlierInstall, _writablePath);
  if (_game.profile.generation != BuildProfile::Generation::Plain) {
    _phone.link.assumedVersion = "2.4.15";
    se::expectLargeBoot(_engine);
  }
  _phone.link.packagePath = _game.path;
  _phone.link.creatorVersion = _game.profile.statedVersion;
  se::setTemporaryScriptFolder(_engine, hasTemporaryInstall() ? _writablePath : "");
  setUpFiles();
  listenToEngine();
  applyAppLimits(*this);
  shareFileUtils(_files);
  if (!_options.extensions.modules.empty() || events::LoadPlugins::isHeard()) _phone.waitForNativeThreads();
}

Application::~Application() {
  se::logIfThrows("a listener of Close", [this] { _phone.close(); });
  _engine.cleanup();
  _engine.setFileOperationDelegate({});
  _engine.setErrorCallback(nullptr);
  _engine.setConsoleCallback(nullptr);
  _phone.loop.clear();
  shareFileUtils(nullptr);
}

void Application::setUpFiles() {
  AccessPolicy policy;
  policy.allowWrite(_writablePath);
  if (!_game.folder.empty()) policy.allowRead(_game.folder);
  for (const std::string& folder : _options.allowRead) policy.allowRead(folder);
  for (const std::string& folder : _options.allowWrite) policy.allowWrite(folder);
  _files->setAccessPolicy(std::move(policy));
  if (hasTemporaryInstall()) DiskChange::setTemporaryFolder(*_files, _writablePath);
  _files->setPackage(_game.package);
  _files->setWritablePath(_writablePath);
  _files->setTaskQueue(_phone.loop.tasks());
}

void Application::listenToEngine() {
  const auto standard = makeStandardDelegate(_engine, *_files, _scripts);
  auto delegate = standard;
  delegate.onGetStringFromFile = std::bind_front(&Application::readScript, this, standard);
  _engine.setFileOperationDelegate(delegate);
  _engine.setConsoleCallback(std::bind_front(&Application::onConsole, this));
  _engine.setErrorCallback([this](const se::ScriptError& error) {
    _hasUncaughtError = true;
    _hasUnreadableScript |= error.kind == se::ScriptError::Kind::Unreadable;
    tell(&Listener::onUncaught, error);
  });
  _phone.link.onLoadFailure = [this](const LoadFailure& failure) { tell(&Listener::onLoadFailure, failure); };
  _phone.link.onRefusal = [this](const std::string& message) { tell(&Listener::onRefusal, message); };
}

std::string Application::readScript(const se::ScriptEngine::FileOperationDelegate& standard, const std::string& name) {
  std::string source = standard.onGetStringFromFile(name);
  if (!source.empty()) {
    if (_observer) _observer->watchLoads();
    tell(&Listener::onScriptRead, name, source);
    for (Listener* listener : _listeners) listener->adaptScript(name, source);
  } else if (const std::string path = _scripts.locate(name); path.empty()) {
    tell(&Listener::onLoadFailure, LoadFailure{LoadFailure::Kind::MissingScript, name});
  } else if (path.ends_with(".js") && _files->getFileSize(path) == 0) {
    tell(&Listener::onLoadFailure, LoadFailure{LoadFailure::Kind::EmptyScript, name});
  }
  return source;
}

void Application::onConsole(LogLevel level, const std::string& text, const se::ValueArray& arguments) {
  if (showInLog && std::ranges::any_of(arguments, &se::Value::isObject)) {
    if (const auto shown = showInLog(arguments))
      return tell(&Listener::onConsole, level, se::formatConsoleLine(*shown), arguments);
  }
  if (!_observer || text.find("[object Object]") == std::string::npos) {
    return tell(&Listener::onConsole, level, text, arguments);
  }
  se::ValueArray shown;
  for (const se::Value& value : arguments) shown.push_back(_observer->describeForLog(value));
  tell(&Listener::onConsole, level, se::formatConsoleLine(shown), arguments);
}

bool Application::start() {
  if (_state != State::Installed) {
    tell(&Listener::onStage, Stage::VmEnding);
    ++_progress.restarts;
  }
  if (_state == State::Waiting) _phone.forgetBoot();
  _state = State::Starting;
  _progress.boot = {};
  _hasRunBuiltin = false;
  shareFileUtils(_files);  // A module may have put its own in their place.
  _engine.addRegisterCallback([this](se::Object*) {
    const BuildProfile& profile = _game.profile;
    _modules = &_phone.equip(_engine, *_files,
                             {_writablePath, hasTemporaryInstall(), profile.hasOwnBuiltin, profile.nativeSide});
    _observer = std::make_unique<GameObserver>(*_modules, profile.generation);
    _engine.addBeforeCleanupHook([this] { _observer = nullptr; });
    return true;
  });
  for (const auto& module : _options.extensions.modules) _engine.addRegisterCallback(module);
  const bool hasRegistered = reportIfThrows([this] {
    _phone.prepareVm(_engine);
    if (!_engine.start()) throw Error("a native module failed to register");
  });
  {
    // A new VM starts unstopped, even if the interrupt came just before it.
    const std::lock_guard lock(_interruptMutex);
    if (_interruption) _engine.terminate(*_interruption);
  }
  const bool hasStarted = hasRegistered && runPreludes();
  if (hasStarted && !_options.preludes.empty() && game().phone.androidApp())
    modules().call("device/reflection.js", "guardStandIn");
  _state = State::Waiting;
  tell(&Listener::onStage, Stage::VmStarted);
  return hasStarted;
}

bool Application::runPreludes() {
  return std::ranges::all_of(_options.preludes, [this](const std::string& file) {
    const std::string source = readFile(file);
    if (!isUtf8(source) && !isUtf16(source)) logWarning(file + " is not UTF-8, so its text outside ASCII is misread");
    return _engine.evalString(source.c_str(), std::ssize(source), nullptr, file.c_str());
  });
}

void Application::runBuiltinEarly() {
  const std::string_view builtin = embeddedScript("jsb-builtin.js");
  _hasRunBuiltin = _engine.evalString(builtin.data(), std::ssize(builtin), nullptr, "jsb:jsb-builtin.js");
}

bool Application::boot() {
  if (_state != State::Waiting && !start()) return false;
  _state = State::Booted;
  if (_game.profile.generation != BuildProfile::Generation::Plain) _isCreatorBuild = true;
  tell(&Listener::onStage, Stage::Booting);

  const se::AutoHandleScope scope;
  _hasRunBuiltin = _hasRunBuiltin || runBootScript(_game.profile.builtin);
  tell(&Listener::onStage, Stage::BuiltinRan);
  if (!_hasRunBuiltin) return false;

  const bool hasRunMain = runMain();
  if (!_phone.link.refusal.empty()) throw Error(_phone.link.refusal);
  observe();
  tell(&Listener::onStage, Stage::MainRan);
  // After an exception, what main.js had set going still runs, as on a phone.
  return hasRunMain || !_hasUnreadableScript;
}

bool Application::runMain() {
  if (!runEntry) return runBootScript(_game.profile.entry);
  bool hasRun = false;
  if (const auto failure = failureOf([&] { hasRun = reportIfThrows(runEntry); }))
    _engine.reportError({.message = *failure});
  return hasRun;
}

bool Application::runBootScript(const std::string& name) {
  _hasUncaughtError = false;
  if (_engine.runScript(name)) return true;
  if (!_hasUncaughtError && !_engine.isTerminated()) _engine.reportError({.message = name + " could not be loaded"});
  return false;
}

void Application::frame(std::uint64_t ticks) {
  try {
    reportIfThrows([&] { _phone.tick(ticks); });
  } catch (const std::exception& error) {
    _engine.reportError({.message = concat("native code threw during a frame: ", error.what())});
  }
  if (!_phone.link.refusal.empty()) throw Error(_phone.link.refusal);
  _progress.ticks += ticks;
  if (_state == State::Booted) observe();
  tell(&Listener::onStage, Stage::FrameRan);
}

void Application::observe() {
  const bool isHeard = events::SceneLoad::isHeard();
  const std::optional<std::string> earlier = isHeard && _progress.boot.hasHadScene ? _progress.scene : std::nullopt;
  _observer->update(_progress);
  if (isHeard && _progress.boot.hasHadScene && _progress.scene != earlier) reportIfThrows(events::SceneLoad::broadcast);
  if (_progress.boot.hasEngine) _isCreatorBuild = true;
}

draw::Picture Application::paint(const draw::DrawList& screen) {
  return _phone.painter.paintScreen(screen, readerOf(*_files));
}

se::Value Application::callModule(const char* module, const char* function, const se::ValueArray& arguments) {
  se::Value result;
  reportIfThrows([&] { result = _modules->call(module, function, arguments); });
  return result;
}

void Application::interrupt(const std::string& reason) {
  const std::lock_guard lock(_interruptMutex);
  _interruption = reason;
  _engine.terminate(reason);
  _phone.loop.tasks()->interrupt();
}

}  // namespace jsb
