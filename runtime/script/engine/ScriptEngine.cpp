#include <cstring>

#include "runtime/base/Text.h"
#include "runtime/script/compile/FunctionSource.h"
#include "runtime/script/debug/Inspector.h"
#include "runtime/script/engine/Console.h"
#include "runtime/script/engine/FatalSignals.h"
#include "runtime/script/engine/Guarded.h"
#include "runtime/script/engine/V8Runtime.h"
#include "runtime/script/values/Bridge.h"
#include "runtime/script/values/NativeCall.h"

namespace se {

struct ScriptEngine::Lifecycle {
  std::vector<RegisterCallback> registerCallbacks;
  std::vector<RegisterCallback> permanentRegisterCallbacks;
  std::vector<Hook> beforeInit;
  std::vector<Hook> afterInit;
  std::vector<Hook> beforeCleanup;
  std::vector<Hook> afterCleanup;
  FileOperationDelegate files;
  ConsoleCallback console;
  std::chrono::steady_clock::time_point startTime;
  bool isInCleanup = false;
};

namespace {

using jsb::kByteOrderMark;

constexpr std::string_view kUtf16Advice = "it is UTF-16; save it as UTF-8";

/// Raw, since V8 must not be torn down among the static destructors.
std::atomic<ScriptEngine*> sharedEngine = nullptr;

void runHooks(std::vector<ScriptEngine::Hook>& hooks) {
  for (const ScriptEngine::Hook& hook : std::exchange(hooks, {})) hook();
}

void runCleanupHooks(std::vector<ScriptEngine::Hook>& hooks) {
  for (const ScriptEngine::Hook& hook : std::exchange(hooks, {})) logIfThrows("a cleanup hook", hook);
}

ScriptError utf16Error(const std::string& name) {
  return {.kind = ScriptError::Kind::Unreadable, .message = jsb::concat("cannot load ", name, ": ", kUtf16Advice)};
}

}  // namespace

ScriptEngine::ScriptEngine()
    : _lifecycle(std::make_unique<Lifecycle>()), _runtime(std::make_unique<V8Runtime>(*this)) {}

ScriptEngine::~ScriptEngine() {
  logIfThrows("the script engine's cleanup", [this] { cleanup(); });
  if (sharedEngine == this) sharedEngine = nullptr;
}

ScriptEngine* ScriptEngine::getInstance() {
  if (V8Runtime* own = V8Runtime::find()) return &own->engine;
  static std::mutex making;
  const std::lock_guard lock(making);
  V8Runtime* another = threads::findAny();
  return another != nullptr ? &another->engine : sharedEngine = new ScriptEngine;
}

void ScriptEngine::destroyInstance() {
  const ScriptEngine* engine = sharedEngine;
  if (engine == nullptr || !engine->_runtime->checkThread()) return;
  if (engine->_runtime->isRunningScript()) {
    return jsb::logError("the script engine cannot be destroyed from inside a script");
  }
  delete engine;
}

void ScriptEngine::addRegisterCallback(RegisterCallback callback) {
  _lifecycle->registerCallbacks.push_back(std::move(callback));
}

void ScriptEngine::addPermanentRegisterCallback(RegisterCallback callback) {
  _lifecycle->permanentRegisterCallbacks.push_back(std::move(callback));
}

void ScriptEngine::addBeforeInitHook(Hook hook) { _lifecycle->beforeInit.push_back(std::move(hook)); }

void ScriptEngine::addAfterInitHook(Hook hook) { _lifecycle->afterInit.push_back(std::move(hook)); }

void ScriptEngine::addBeforeCleanupHook(Hook hook) { _lifecycle->beforeCleanup.push_back(std::move(hook)); }

void ScriptEngine::addAfterCleanupHook(Hook hook) { _lifecycle->afterCleanup.push_back(std::move(hook)); }

bool ScriptEngine::init() {
  if (!_runtime->checkThread()) return false;
  cleanup();
  if (isValid()) return false;
  runHooks(_lifecycle->beforeInit);
  _runtime->openContext();
  _lifecycle->startTime = std::chrono::steady_clock::now();

  Object* global = getGlobalObject();
  global->setProperty("window", _runtime->global);
  global->setProperty("scriptEngineType", Value("V8"));
  global->defineFunction("forceGC", [this](State&) {
    garbageCollect();
    return true;
  });
  installConsole(*this, _lifecycle->console);

  runHooks(_lifecycle->afterInit);
  return true;
}

bool ScriptEngine::start() {
  if (!init()) return false;
  std::vector<RegisterCallback> callbacks = _lifecycle->permanentRegisterCallbacks;
  for (RegisterCallback& callback : std::exchange(_lifecycle->registerCallbacks, {})) {
    callbacks.push_back(std::move(callback));
  }
  const AutoHandleScope scope;
  return std::all_of(callbacks.begin(), callbacks.end(),
                     [this](const RegisterCallback& callback) { return callback(getGlobalObject()); });
}

void ScriptEngine::cleanup() {
  if (!isValid() || isInCleanup() || !_runtime->checkThread()) return;
  if (_runtime->isRunningScript()) return jsb::logError("the script engine cannot be cleaned up from inside a script");
  {
    const Override inCleanup(_lifecycle->isInCleanup, true);
    runCleanupHooks(_lifecycle->beforeCleanup);
    _runtime->closeContext();
  }
  runCleanupHooks(_lifecycle->afterCleanup);
}

bool ScriptEngine::evalString(const char* script, ssize_t length, Value* result, const char* fileName) {
  std::string source(script, length > 0 ? static_cast<std::size_t>(length) : std::strlen(script));
  const std::string name = fileName != nullptr ? fileName : "(no filename)";
  if (jsb::isUtf16(source)) {
    reportError(utf16Error(name));
    return false;
  }
  return isValid() && _runtime->evaluate(std::move(source), name, 0, result, OnThrow::Report);
}

std::optional<std::string> ScriptEngine::readScript(const std::string& path) {
  const FileOperationDelegate& files = _lifecycle->files;
  if (!files.isValid()) {
    jsb::logError("cannot load " + path + ": the script engine has no complete FileOperationDelegate");
    return std::nullopt;
  }
  const std::uint64_t errorsBefore = _runtime->errors.count();
  std::string source = files.onGetStringFromFile(path);
  if (jsb::isUtf16(source)) reportError(utf16Error(files.onGetFullPath(path)));
  if (_runtime->errors.count() != errorsBefore) return std::nullopt;
  if (source.empty() && !files.onCheckFileExist(path)) return std::nullopt;
  return source;
}

bool ScriptEngine::runScript(const std::string& path, Value* result) {
  std::optional<std::string> source = isValid() ? readScript(path) : std::nullopt;
  if (!source) return false;
  const std::string fullPath = _lifecycle->files.onGetFullPath(path);
  return _runtime->evaluate(std::move(*source), fullPath.empty() ? path : fullPath, 0, result, OnThrow::Report);
}

bool ScriptEngine::callFunction(Object* target, const char* name, std::uint32_t count, const Value* args,
                                Value* result) {
  const Value function = target != nullptr ? target->get(name) : Value();
  return function.isObject() && function.toObject()->call({args, args + count}, target, result);
}

Value ScriptEngine::compileFunction(std::string_view body, std::string_view parameters, const std::string& fileName) {
  return se::compileFunction(*this, {body, parameters, fileName});
}

Value ScriptEngine::parseJson(std::string_view text) {
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  Value result;
  _runtime->enter(OnThrow::Raise, [&](v8::Local<v8::Context> context) {
    if (jsb::isUtf16(text)) {
      _runtime->isolate()->ThrowException(v8::Exception::SyntaxError(toV8(_runtime->isolate(), kUtf16Advice)));
      return false;
    }
    v8::Local<v8::Value> parsed;
    if (!v8::JSON::Parse(context, toV8(_runtime->isolate(), text)).ToLocal(&parsed)) return false;
    result = fromV8(*_runtime, parsed);
    return true;
  });
  return result;
}

void ScriptEngine::setFileOperationDelegate(const FileOperationDelegate& delegate) { _lifecycle->files = delegate; }

const ScriptEngine::FileOperationDelegate& ScriptEngine::getFileOperationDelegate() const { return _lifecycle->files; }

void ScriptEngine::setCodeCacheFolder(const std::string& folder) {
  _runtime->compiler.codeCache = folder.empty() ? std::nullopt : std::optional<CodeCache>(folder);
}

void ScriptEngine::setErrorCallback(ErrorCallback callback) { _runtime->errors.onError = std::move(callback); }

void ScriptEngine::setExceptionCallback(ExceptionCallback callback) {
  _runtime->errors.onException = std::move(callback);
}

void ScriptEngine::setJSExceptionCallback(ExceptionCallback callback) {
  _runtime->errors.onScriptException = std::move(callback);
}

void ScriptEngine::setFatalErrorCallback(std::function<void(const std::string&)> callback) {
  if (callback) hearFatalSignals();
  _runtime->errors.onFatal = std::move(callback);
}

void ScriptEngine::setConsoleCallback(ConsoleCallback callback) { _lifecycle->console = std::move(callback); }

void ScriptEngine::reportError(const ScriptError& error) {
  if (_runtime->checkThread()) _runtime->errors.report(error);
}

ScriptError ScriptEngine::describeError(const Value& thrown) {
  const V8Runtime::Scope scope(*_runtime);
  return _runtime->errors.describe(toV8(*_runtime, thrown), {});
}

ScriptError ScriptEngine::describeCaller() {
  if (!isValid() || !_runtime->checkThread()) return {};
  const V8Runtime::Scope scope(*_runtime);
  return _runtime->errors.describeCaller();
}

std::string ScriptEngine::getCurrentStackTrace() { return toCocosStack(describeCaller().frames); }

void ScriptEngine::throwException(const std::string& message) {
  if (!_runtime->checkThread()) return;
  if (_runtime->nativeCall == nullptr) return reportError({.message = "Error: " + message});
  _runtime->nativeCall->throwOnReturn(message);
}

void ScriptEngine::terminate(const std::string& reason) { _runtime->errors.terminate(reason); }

bool ScriptEngine::isTerminated() const { return _runtime->errors.isTerminated(); }

void ScriptEngine::resume() { _runtime->errors.resume(); }

Object* ScriptEngine::getGlobalObject() const { return _runtime->global.toObject(); }

void ScriptEngine::garbageCollect() {
  if (!isValid() || isGarbageCollecting() || !_runtime->checkThread()) return;
  const V8Runtime::Scope scope(*_runtime);
  _runtime->wrappers.dropPostponedHolders();
  _runtime->isolate()->LowMemoryNotification();
  _runtime->wrappers.finalizeCollected();
}

bool ScriptEngine::isGarbageCollecting() const { return _runtime->wrappers.isFinalizing(); }

bool ScriptEngine::isValid() const { return _runtime->hasContext(); }

bool ScriptEngine::isInCleanup() const { return _lifecycle->isInCleanup; }

std::uint32_t ScriptEngine::getVMId() const { return _runtime->id; }

const std::chrono::steady_clock::time_point& ScriptEngine::getStartTime() const { return _lifecycle->startTime; }

void ScriptEngine::enableDebugger(const std::string& address, std::uint32_t port, bool wait) {
  Inspector::of(*_runtime).listen(address, port, wait);
}

bool ScriptEngine::isDebuggerEnabled() const { return _runtime->inspector && _runtime->inspector->isListening(); }

bool ScriptEngine::isPaused() const { return _runtime->isPaused; }

void ScriptEngine::mainLoopUpdate() {
  if (!isValid()) return;
  _runtime->enter(OnThrow::Report, [this](v8::Local<v8::Context>) {
    if (_runtime->inspector) _runtime->inspector->serve();
    runPlatformTasks(_runtime->isolate());
    return true;
  });
}

}  // namespace se
