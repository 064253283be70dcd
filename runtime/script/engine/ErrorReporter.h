#pragma once

#include <jsb/se/ScriptEngine.h>

#include <atomic>
#include <list>
#include <mutex>

#include "runtime/script/V8.h"

namespace se {

inline constexpr const char* kThreadRule =
    "the script engine was used from another thread than its own; post the work to the engine's thread";

/// Gathers what goes wrong in a VM (exceptions, rejections, termination) and tells those who asked.
class ErrorReporter {
 public:
  explicit ErrorReporter(V8Runtime& runtime) : _runtime(runtime) {}

  /// Listens to the VM's new isolate.
  void attach();
  /// Drops what the closing context still has pending. Needs a V8Runtime::Scope.
  void forgetContext();

  // These need a V8Runtime::Scope. `message` may be empty.
  ScriptError describe(v8::Local<v8::Value> thrown, v8::Local<v8::Message> message);
  ScriptError describeCaller();
  void report(ScriptError error);
  /// False if no rejection was waiting.
  bool reportNextRejection();
  /// Once for each terminate(), after the scripts have unwound.
  void reportTermination();
  /// Logs the misuse at once, the first time in each context. Safe from any thread.
  [[gnu::noinline]] void noteWrongThread();
  /// Tells the error callback of that misuse, so that it fails a run.
  void reportWrongThread();
  /// How many errors were reported so far.
  std::uint64_t count() const { return _count; }

  /// Safe from any thread.
  void terminate(const std::string& reason);
  /// Has the next script code that runs stop, if terminate() is in force.
  void requestStop();
  bool isTerminated() const { return _isTerminated; }
  std::string reason();
  void resume();

  ScriptEngine::ErrorCallback onError;
  ScriptEngine::ExceptionCallback onException;
  ScriptEngine::ExceptionCallback onScriptException;
  std::function<void(const std::string&)> onFatal;

 private:
  struct Rejection {
    v8::Global<v8::Promise> promise;
    v8::Global<v8::Message> message;
  };

  void noteRejection(const v8::PromiseRejectMessage& rejection);
  void forgetRejection(v8::Local<v8::Promise> promise);
  void tellHandlers(const ScriptError& error);
  void stopScript();

  V8Runtime& _runtime;
  std::uint64_t _count = 0;
  bool _isInHandlers = false;
  std::list<Rejection> _rejections;
  std::unordered_multimap<int, std::list<Rejection>::iterator> _rejectionsByHash;

  std::mutex _mutex;  // For the next two.
  v8::Isolate* _isolate = nullptr;
  std::string _reason;
  std::atomic<bool> _isTerminated = false;
  bool _terminationIsReported = false;
  ScriptError _stoppedAt;
  std::atomic<bool> _wasUsedByWrongThread = false;
  bool _wrongThreadIsReported = false;
};

/// An error with these frames, at the position of the first.
ScriptError errorAt(jsb::Stack frames);

/// A stack in Cocos' form, "[0]name@file:line".
std::string toCocosStack(const jsb::Stack& frames);

}  // namespace se
