#include "app/Application.h"

#include <jsb/jsb_global.h>

#include <algorithm>
#include <filesystem>

#include "runtime/base/File.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

FileUtils* shareFileUtils(const Extensions& extensions) {
  FileUtils* files = extensions.makeFileUtils().release();
  if (files == nullptr) throw Error("FileUtils::init() failed");
  FileUtils::setDelegate(files);
  return files;
}

std::string prepareWritableFolder(const std::string& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw Error(concat("--writable: cannot use ", folder, " as a folder: ", error.message()));
  return std::filesystem::canonical(folder) / "";
}

}  // namespace

Application::Application(se::ScriptEngine& engine, Game game, ApplicationOptions options)
    : _engine(engine),
      _game(std::move(game)),
      _options(std::move(options)),
      _loop(_options.realTime ? EventLoop::Clock::Real : EventLoop::Clock::Virtual),
      _network(_options.network),
      _files(shareFileUtils(_options.extensions)),
      _scripts(*_files, _options.key) {
  _writablePath = _options.writable.empty() ? _temporary.emplace().path() : prepareWritableFolder(_options.writable);
  setUpFiles();
  _engine.setFileOperationDelegate(makeStandardDelegate(_engine, *_files, _scripts));
}

Application::~Application() {
  _engine.cleanup();
  _engine.setFileOperationDelegate({});
  _loop.clear();
}

void Application::setUpFiles() {
  AccessPolicy policy;
  policy.allowWrite(_writablePath);
  if (!_game.folder.empty()) policy.allowRead(_game.folder);
  for (const std::string& folder : _options.allowRead) policy.allowRead(folder);
  for (const std::string& folder : _options.allowWrite) policy.allowWrite(folder);
  _files->setAccessPolicy(std::move(policy));
  _files->setPackage(_game.package);
  _files->setWritablePath(_writablePath);
  _files->setTaskQueue(_loop.tasks());
}

bool Application::start() {
  _engine.addRegisterCallback([this](se::Object*) {
    _requests = {};
    _observer.setUndefined();
    _frames.emplace(_engine, _loop);
    _modules = &registerModules(_engine, {*_files, _loop, _network, _requests, _options.device, _writablePath,
                                          _options.key, _game.hasOwnBuiltin, _boots++, hasTemporaryInstall()});
    return true;
  });
  for (const auto& module : _options.extensions.modules) _engine.addRegisterCallback(module);
  try {
    if (!_engine.start()) throw Error("a native module failed to register");
  } catch (const se::ScriptException& exception) {
    reportUncaught(exception);
    return false;
  }
  {
    // A new VM starts unstopped, even if the interrupt came just before it.
    const std::lock_guard lock(_interruptMutex);
    if (_interruption) _engine.terminate(*_interruption);
  }

  return std::all_of(_options.preludes.begin(), _options.preludes.end(), [this](const std::string& file) {
    const std::string source = readFile(file);
    return _engine.evalString(source.c_str(), static_cast<ssize_t>(source.size()), nullptr, file.c_str());
  });
}

bool Application::runBuiltin() { return jsb_run_script(kBuiltinScript); }

bool Application::runMain() { return jsb_run_script(_game.entry); }

void Application::tick(std::uint64_t ticks) {
  // An embedder's completions run here, with no script beneath them to catch what they throw.
  try {
    _frames->tick(ticks);
  } catch (const se::ScriptException& exception) {
    reportUncaught(exception);
  } catch (const std::exception& error) {
    _engine.reportError({.message = concat("native code threw during a frame: ", error.what())});
  }
}

void Application::reportUncaught(const se::ScriptException& exception) {
  if (!_engine.isTerminated()) _engine.reportError(_engine.describeError(exception.thrown()));
}

se::Value Application::askObserver(const char* question) {
  try {
    if (!_observer.isObject()) {
      // A plain script package never pays for the observer.
      if (!_engine.getGlobalObject()->get("cc").isTruthy()) return {};
      _observer = _modules->require("observer.js");
    }
    const se::Value function = _observer.toObject()->get(question);
    return function.isFunction() ? function.toObject()->invoke({}) : se::Value();
  } catch (const se::ScriptException&) {
    return {};  // The engine is half loaded, or stopped; the error behind that is reported already.
  }
}

std::optional<GameState> Application::observe() {
  const se::Value answer = askObserver("observe");
  if (!answer.isObject()) return std::nullopt;
  const se::Value version = answer.toObject()->get("version");
  const se::Value scene = answer.toObject()->get("scene");
  const se::Value frames = answer.toObject()->get("frames");
  if (!frames.isNumber()) return std::nullopt;
  return GameState{version.toString(), scene.isString() ? std::optional(scene.toString()) : std::nullopt,
                   frames.toNumber()};
}

std::uint64_t Application::countNodes() {
  const se::Value count = askObserver("countNodes");
  return count.isNumber() ? count.toUlong() : 0;
}

void Application::interrupt(const std::string& reason) {
  const std::lock_guard lock(_interruptMutex);
  _interruption = reason;
  _engine.terminate(reason);
  _loop.tasks()->interrupt();
}

}  // namespace jsb
