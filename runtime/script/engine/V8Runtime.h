#pragma once

#include <jsb/se/ScriptEngine.h>

#include "runtime/base/Override.h"
#include "runtime/script/compile/Compiler.h"
#include "runtime/script/compile/SnapshotBlob.h"
#include "runtime/script/engine/ErrorReporter.h"
#include "runtime/script/engine/Isolate.h"
#include "runtime/script/engine/Threads.h"
#include "runtime/script/values/FunctionTable.h"
#include "runtime/script/values/Wrapper.h"

namespace se {

class Inspector;
class NativeCall;

/// What becomes of an exception that a call into a script throws.
enum class OnThrow {
  Report,     ///< It counts as uncaught.
  Raise,      ///< ScriptException.
  Propagate,  ///< Raise inside a native function, else report.
};

/// An engine's V8 side: one isolate for its whole life, and one context from each init() to its cleanup().
class V8Runtime {
  // First, so that they outlive every member that holds a handle.
  std::optional<SnapshotBlob> _snapshot;
  IsolateHandle _isolate;

 public:
  /// Makes the runtime current, with room for local handles. Throws jsb::Error if it has no context, or may not be
  /// used from here.
  class Scope {
   public:
    explicit Scope(V8Runtime& runtime);
    ~Scope();

   private:
    V8Runtime* _outer;
    bool _isInContext;  ///< A native function runs in its isolate and its context already.
    std::optional<IsolateEntry> _entry;
    v8::HandleScope _handles;

   public:
    const v8::Local<v8::Context> context;
  };

  explicit V8Runtime(ScriptEngine& madeBy);
  ~V8Runtime();

  static V8Runtime& of(const ScriptEngine& engine) { return *engine._runtime; }
  static V8Runtime& of(v8::Isolate* isolate) { return *static_cast<V8Runtime*>(isolate->GetData(0)); }
  /// The runtime of ScriptEngine::getInstance().
  static V8Runtime& current() { return of(*ScriptEngine::getInstance()); }
  /// The one that is running a script on this thread, else the one that this thread made or started last, else null.
  static V8Runtime* find() { return running != nullptr ? running : threads::findOwn(); }

  /// The thread that first starts a runtime owns it.
  bool isOnOwnThread() const { return owner.load(std::memory_order_relaxed) == threads::current(); }
  /// False, with an error reported, on another thread than the owner's.
  bool checkThread() { return isOnOwnThread() || !_isolate || (errors.noteWrongThread(), false); }

  void startIsolate();
  void openContext();
  void closeContext();
  bool hasContext() const { return !_context.IsEmpty(); }
  bool isRunningScript() const { return _depth > 0; }
  v8::Isolate* isolate() const { return _isolate.get(); }
  v8::Local<v8::Context> context() const { return _context.Get(isolate()); }

  /// Every call that may run a script goes through here. `action(context)` gives false if V8 gave it no result.
  template <class Action>
  bool enter(OnThrow onThrow, const Action& action) {
    return enter(onThrow, &action, [](const void* erased, v8::Local<v8::Context> context) -> bool {
      return (*static_cast<const Action*>(erased))(context);
    });
  }

  /// Compiles and runs a script. Its first `wrapper` characters are ours, and do not count in its positions.
  bool evaluate(std::string source, const std::string& name, int wrapper, Value* result, OnThrow onThrow);

  static inline thread_local V8Runtime* running = nullptr;

  ScriptEngine& engine;
  std::atomic<threads::Id> owner = threads::current();
  FunctionTable functions;
  Wrappers wrappers{*this};
  ErrorReporter errors{*this};
  Compiler compiler{*this};
  std::shared_ptr<Inspector> inspector;
  std::optional<SnapshotRecipe> snapshotRecipe;
  bool expectsLargeBoot = false;

  std::uint32_t id = 0;
  Value global;
  Value snapshotResult;
  std::vector<std::function<Value()>> lazyProperties;
  /// Null unless the innermost code is a native function that a script called.
  NativeCall* nativeCall = nullptr;
  /// The name of the running sebind::fast function, which must not use the engine. Null if there is none.
  const std::string* fastFunction = nullptr;
  /// What such a function threw when optimised code called it, on its way to the ordinary path.
  std::exception_ptr fastFailure;
  /// The arguments of the native calls under way, outermost first. The lists are kept, so that a call allocates none.
  std::vector<std::unique_ptr<ValueArray>> argumentLists;
  std::size_t argumentListsInUse = 0;
  std::atomic<bool> isPaused = false;

 private:
  bool enter(OnThrow onThrow, const void* action, bool (*call)(const void*, v8::Local<v8::Context>));
  [[gnu::noinline]] void handleFailure(OnThrow onThrow, v8::Local<v8::Value> thrown, v8::Local<v8::Message> message);
  [[gnu::noinline]] void settle();

  v8::Global<v8::Context> _context;
  int _depth = 0;
};

using jsb::Override;

}  // namespace se
