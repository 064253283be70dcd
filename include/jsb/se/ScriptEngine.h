#pragma once

#include <jsb/Log.h>
#include <jsb/se/Errors.h>
#include <jsb/se/Object.h>
#include <sys/types.h>

#include <chrono>

namespace se {

class V8Runtime;

/// Runs scripts on V8. It knows files only through its FileOperationDelegate.
///
/// An engine belongs to the thread that first starts it. Only getInstance(), terminate() and isPaused() may come from
/// another: any other call from there fails, and is reported. V8 starts at the first init(), so a process may fork
/// until then. Each init() gives new globals, but keeps the compiled scripts.
/// Microtasks run when the outermost call into a script returns.
class ScriptEngine {
 public:
  struct FileOperationDelegate {
    /// The bytes live only during the inner call.
    std::function<void(const std::string&, const std::function<void(const std::uint8_t*, std::size_t)>&)>
        onGetDataFromFile;
    std::function<std::string(const std::string&)> onGetStringFromFile;
    std::function<bool(const std::string&)> onCheckFileExist;
    std::function<std::string(const std::string&)> onGetFullPath;

    bool isValid() const { return onGetDataFromFile && onGetStringFromFile && onCheckFileExist && onGetFullPath; }
  };
  using RegisterCallback = std::function<bool(Object* global)>;
  using Hook = std::function<void()>;
  using ExceptionCallback = std::function<void(const char* location, const char* message, const char* stack)>;
  using ErrorCallback = std::function<void(const ScriptError&)>;
  using ConsoleCallback = std::function<void(jsb::LogLevel, const std::string& text, const ValueArray& arguments)>;

  ScriptEngine();
  ~ScriptEngine();
  ScriptEngine(const ScriptEngine&) = delete;
  ScriptEngine& operator=(const ScriptEngine&) = delete;

  /// The engine that is running a script on this thread, else the one that this thread made or started last. A thread
  /// that has none gets the latest of another thread, and only the first call of all makes a new one.
  static ScriptEngine* getInstance();
  /// Destroys the engine that getInstance() made. Not from inside a script.
  static void destroyInstance();

  /// start() runs these in order and stops at the first false. Only the permanent ones are kept afterwards.
  void addRegisterCallback(RegisterCallback callback);
  void addPermanentRegisterCallback(RegisterCallback callback);
  /// Each hook runs once. Scripts still work before cleanup, and no longer after it. What a cleanup hook throws is
  /// logged, and the cleanup goes on.
  void addBeforeInitHook(Hook hook);
  void addAfterInitHook(Hook hook);
  void addBeforeCleanupHook(Hook hook);
  void addAfterCleanupHook(Hook hook);

  /// Cleans up any earlier VM and makes a new one.
  bool init();
  /// init(), then the register callbacks.
  bool start();
  /// Finalizes every native object. Not from inside a script.
  void cleanup();

  /// False on a syntax error or a throw, which is reported. An undefined result leaves `*result` alone.
  /// A length of -1 or 0 means up to the NUL.
  bool evalString(const char* script, ssize_t length = -1, Value* result = nullptr, const char* fileName = nullptr);
  /// Evaluates what onGetStringFromFile gives, under the name that onGetFullPath gives. An empty file succeeds.
  bool runScript(const std::string& path, Value* result = nullptr);
  /// The file's text, or nothing if it is missing or unreadable.
  std::optional<std::string> readScript(const std::string& path);
  /// Calls a method of `target` by its name. False if there is none, or if it throws, which is reported.
  bool callFunction(Object* target, const char* name, std::uint32_t count, const Value* args, Value* result = nullptr);
  /// A function with this body. `parameters` is "a, b". Raises ScriptException on a syntax error.
  Value compileFunction(std::string_view body, std::string_view parameters, const std::string& fileName);
  /// Skips a byte-order mark. Raises ScriptException on a syntax error.
  Value parseJson(std::string_view text);

  void setFileOperationDelegate(const FileOperationDelegate& delegate);
  const FileOperationDelegate& getFileOperationDelegate() const;
  /// Keeps compiled scripts in this folder between runs. Empty, the default, turns that off.
  void setCodeCacheFolder(const std::string& folder);

  /// An uncaught error goes to the error callback, or to the log if there is none; then to both exception callbacks;
  /// then to a global `__errorHandler`. Cleanup empties the JS callback, which is `jsb.onError`'s.
  void setErrorCallback(ErrorCallback callback);
  void setExceptionCallback(ExceptionCallback callback);
  void setJSExceptionCallback(ExceptionCallback callback);
  /// Called when V8 cannot go on, or native code crashes or aborts. It should end the process. Setting one takes over
  /// SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL and SIGTRAP.
  void setFatalErrorCallback(std::function<void(const std::string& message)> callback);
  /// By default console lines are logged behind "JS: ". `log` has the level Info; `info` and `debug` have Debug.
  void setConsoleCallback(ConsoleCallback callback);
  /// Treats the error as uncaught.
  void reportError(const ScriptError& error);
  /// The text and position of a thrown value.
  ScriptError describeError(const Value& thrown);
  /// The running native function gives its caller this Error when it returns.
  void throwException(const std::string& message);
  /// Does nothing: no exception is ever left pending.
  void clearException() {}

  /// Stops the running script, which cannot catch that, and lets no script run until resume() or init().
  /// It is reported once, with `reason` as the message and the script's stack.
  void terminate(const std::string& reason);
  bool isTerminated() const;
  void resume();

  /// Borrowed.
  Object* getGlobalObject() const;
  /// Collects everything unreachable and runs the finalizers.
  void garbageCollect();
  bool isGarbageCollecting() const;
  bool isValid() const;
  bool isInCleanup() const;
  /// Rises with each init().
  std::uint32_t getVMId() const;
  const std::chrono::steady_clock::time_point& getStartTime() const;
  /// In Cocos' form: "[0]name@file:line".
  std::string getCurrentStackTrace();
  /// The position and stack of the running script.
  ScriptError describeCaller();

  /// Serves the Chrome DevTools protocol; port 0 picks a free one. With `wait`, the next script starts only when a
  /// debugger has attached, and pauses at its first line. Throws jsb::Error if it cannot listen or V8 has no inspector.
  void enableDebugger(const std::string& address, std::uint32_t port, bool wait = false);
  bool isDebuggerEnabled() const;
  /// Whether the engine is waiting for a debugger, or held by one.
  bool isPaused() const;
  /// Call once a frame: it serves the debugger and V8's own tasks.
  void mainLoopUpdate();

 private:
  friend class V8Runtime;
  struct Lifecycle;
  std::unique_ptr<Lifecycle> _lifecycle;
  std::unique_ptr<V8Runtime> _runtime;
};

/// Keeps the objects that factories make within it from the collector. A native function is such a scope already.
class AutoHandleScope {
 public:
  AutoHandleScope();
  ~AutoHandleScope();
  AutoHandleScope(const AutoHandleScope&) = delete;
  AutoHandleScope& operator=(const AutoHandleScope&) = delete;

 private:
  V8Runtime* _runtime;
  std::size_t _mark;
};

}  // namespace se
