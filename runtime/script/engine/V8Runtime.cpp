#include "runtime/script/engine/V8Runtime.h"

#include <jsb/Error.h>

#include "runtime/base/Text.h"
#include "runtime/script/debug/Inspector.h"
#include "runtime/script/values/Bridge.h"

namespace se {
namespace {

/// V8 takes `#!` only as the very first characters, so not behind a wrapper or a byte-order mark.
void commentOutHashbang(std::string& source, std::size_t start) {
  if (source.compare(start, jsb::kByteOrderMark.size(), jsb::kByteOrderMark) == 0) start += jsb::kByteOrderMark.size();
  if (source.compare(start, 2, "#!") == 0) source.replace(start, 2, "//");
}

[[gnu::noinline]] void refuseUse(const V8Runtime& runtime) {
  if (!runtime.hasContext()) throw jsb::Error("the script engine is not started");
  if (!runtime.isOnOwnThread()) throw jsb::Error(kThreadRule);
  throw jsb::Error(*runtime.fastFunction + " is bound with sebind::fast, so it must not use the script engine");
}

v8::Isolate* usableIsolate(const V8Runtime& runtime) {
  if (!runtime.hasContext() || !runtime.isOnOwnThread() || runtime.fastFunction != nullptr) refuseUse(runtime);
  return runtime.isolate();
}

std::optional<IsolateEntry> enterUnless(bool isEntered, v8::Isolate* isolate) {
  return isEntered ? std::nullopt : std::optional<IsolateEntry>(std::in_place, isolate);
}

}  // namespace

V8Runtime::Scope::Scope(V8Runtime& runtime)
    : _outer(running),
      _isInContext(running == &runtime && runtime.nativeCall != nullptr),
      _entry(enterUnless(_isInContext, usableIsolate(runtime))),
      _handles(runtime.isolate()),
      context(_isInContext ? compat::borrow(runtime.isolate(), runtime._context) : runtime.context()) {
  running = &runtime;
  if (!_isInContext) context->Enter();
}

V8Runtime::Scope::~Scope() {
  if (!_isInContext) context->Exit();
  running = _outer;
}

V8Runtime::V8Runtime(ScriptEngine& madeBy) : engine(madeBy) { threads::remember(*this); }

V8Runtime::~V8Runtime() { threads::forget(*this); }

void V8Runtime::startIsolate() {
  if (_isolate) return;
  owner = threads::current();
  if (snapshotRecipe && compiler.codeCache) _snapshot.emplace(*snapshotRecipe, *compiler.codeCache);
  _isolate = createIsolate(_snapshot ? _snapshot->data() : nullptr, expectsLargeBoot);
  _isolate->SetData(0, this);
  const IsolateEntry entry(isolate());
  errors.attach();
}

void V8Runtime::openContext() {
  if (id > 0) collectBetweenContexts(isolate());
  startIsolate();
  threads::remember(*this);
  errors.resume();
  const IsolateEntry entry(isolate());
  const v8::HandleScope handles(isolate());
  const v8::Local<v8::Context> created = _snapshot ? SnapshotBlob::newContext(isolate()) : v8::Context::New(isolate());
  // One token for all of this engine's contexts lets a CrossContextValue's code reach the new globals.
  created->SetSecurityToken(v8::True(isolate()));
  _context.Reset(isolate(), created);
  ++id;

  const Scope scope(*this);
  global = fromV8(*this, created->Global());
  if (_snapshot) snapshotResult = fromV8(*this, SnapshotBlob::takeResult(created));
  if (inspector) inspector->contextCreated();
}

void V8Runtime::closeContext() {
  {
    const Scope scope(*this);
    if (inspector) inspector->contextDestroyed();
    compiler.saveCodeCaches();
    errors.forgetContext();
    lazyProperties.clear();
    global.setUndefined();
    snapshotResult.setUndefined();
    functions.clear();
    wrappers.clear();
    functions.clear();  // Finalizers may have made more.
  }
  _context.Reset();
}

[[gnu::flatten]] bool V8Runtime::enter(OnThrow onThrow, const void* action,
                                       bool (*call)(const void*, v8::Local<v8::Context>)) {
  if (onThrow != OnThrow::Raise && !checkThread()) return false;
  const Scope scope(*this);
  // The host may still use plain properties after terminate(). A getter or setter is stopped as it starts.
  const bool isHostAccess = onThrow == OnThrow::Propagate && nativeCall == nullptr;
  if (isHostAccess && errors.isTerminated()) errors.requestStop();
  if (onThrow == OnThrow::Propagate) onThrow = isHostAccess ? OnThrow::Report : OnThrow::Raise;
  bool succeeded = false;
  v8::Local<v8::Value> thrown;
  v8::Local<v8::Message> message;
  if (isHostAccess || !errors.isTerminated()) {
    const Override depth(_depth, _depth + 1);
    const Override<NativeCall*> inScript(nativeCall, nullptr);
    const v8::TryCatch caught(isolate());
    succeeded = call(action, scope.context);
    if (caught.HasCaught() && caught.CanContinue()) {
      thrown = caught.Exception();
      message = caught.Message();
    }
  }

  if (succeeded && thrown.IsEmpty()) {
    if (_depth == 0) settle();
    return true;
  }
  handleFailure(onThrow, thrown, message);
  return succeeded;
}

void V8Runtime::handleFailure(OnThrow onThrow, v8::Local<v8::Value> thrown, v8::Local<v8::Message> message) {
  std::optional<ScriptError> raised;
  if (!thrown.IsEmpty() && !errors.isTerminated()) {
    const Override depth(_depth, _depth + 1);
    if (onThrow == OnThrow::Report) errors.report(errors.describe(thrown, message));
    if (onThrow == OnThrow::Raise) raised = errors.describe(thrown, message);
  }
  if (_depth == 0) settle();

  if (raised) throw ScriptException(raised->message, raised->thrown);
  if (onThrow == OnThrow::Raise && errors.isTerminated()) throw ScriptException(errors.reason(), {});
}

bool V8Runtime::evaluate(std::string source, const std::string& name, int wrapper, Value* result, OnThrow onThrow) {
  commentOutHashbang(source, static_cast<std::size_t>(wrapper));
  return enter(onThrow, [&](v8::Local<v8::Context> context) {
    v8::Local<v8::Script> script;
    v8::Local<v8::Value> value;
    if (!compiler.compile(std::move(source), name, wrapper).ToLocal(&script)) return false;
    if (inspector) inspector->aboutToRun(name);
    if (!script->Run(context).ToLocal(&value)) return false;
    if (result != nullptr && !value->IsUndefined()) *result = fromV8(*this, value);
    return true;
  });
}

void V8Runtime::settle() {
  const Override depth(_depth, 1);
  while (!errors.isTerminated()) {
    isolate()->PerformMicrotaskCheckpoint();
    if (!errors.reportNextRejection()) break;
  }
  errors.reportTermination();
  errors.reportWrongThread();
  wrappers.dropPostponedHolders();
  wrappers.finalizeCollected();
}

AutoHandleScope::AutoHandleScope()
    : _runtime(V8Runtime::find()), _mark(_runtime != nullptr ? _runtime->wrappers.openScope() : 0) {}

AutoHandleScope::~AutoHandleScope() {
  // Cocos code may destroy its engine within a scope.
  if (_runtime == nullptr) return;
  if (_runtime == V8Runtime::running || threads::isListed(_runtime)) _runtime->wrappers.closeScope(_mark);
}

}  // namespace se
