#include "runtime/script/Vm.h"

#include <jsb/Error.h>

#include "runtime/script/Bridge.h"
#include "runtime/script/Inspector.h"

namespace se {
namespace {

thread_local Vm* runningVm = nullptr;
/// This thread's VMs, the one made or started last at the head. A plain list, so that it outlives static destructors.
struct VmLink {
  Vm* vm;
  VmLink* next;
};
thread_local VmLink* knownVms = nullptr;

void forgetVm(Vm* vm) {
  for (VmLink** link = &knownVms; *link != nullptr; link = &(*link)->next) {
    if ((*link)->vm == vm) return delete std::exchange(*link, (*link)->next);
  }
}

void rememberVm(Vm* vm) {
  forgetVm(vm);
  knownVms = new VmLink{vm, knownVms};
}

v8::Isolate* isolateWithContext(const Vm& vm) {
  if (!vm.hasContext()) throw jsb::Error("the script engine is not started");
  return vm.isolate();
}

}  // namespace

Vm::Scope::Scope(Vm& vm)
    : _outer(runningVm), _isolateScope(isolateWithContext(vm)), _handles(vm.isolate()), context(vm.context()) {
  runningVm = &vm;
  context->Enter();
}

Vm::Scope::~Scope() {
  context->Exit();
  runningVm = _outer;
}

Vm::Vm(ScriptEngine& owner) : engine(owner) { rememberVm(this); }

Vm::~Vm() { forgetVm(this); }

Vm* Vm::find() {
  if (runningVm != nullptr) return runningVm;
  return knownVms != nullptr ? knownVms->vm : nullptr;
}

void Vm::startIsolate() {
  if (_isolate) return;
  if (snapshotRecipe && compiler.codeCache) _snapshot.emplace(*snapshotRecipe, *compiler.codeCache);
  _isolate = createIsolate(_snapshot ? _snapshot->data() : nullptr);
  _isolate->SetData(0, this);
  const v8::Isolate::Scope isolateScope(isolate());
  errors.attach();
}

void Vm::openContext() {
  rememberVm(this);
  if (id > 0) collectBetweenContexts(isolate());
  startIsolate();
  errors.resume();
  const v8::Isolate::Scope isolateScope(isolate());
  const v8::HandleScope handles(isolate());
  const v8::Local<v8::Context> created = _snapshot ? SnapshotBlob::newContext(isolate()) : v8::Context::New(isolate());
  // One token for all of this engine's contexts lets a Survivor's code reach the new globals.
  created->SetSecurityToken(v8::True(isolate()));
  _context.Reset(isolate(), created);
  ++id;

  const Scope scope(*this);
  global = fromV8(*this, created->Global());
  if (_snapshot) snapshotResult = fromV8(*this, SnapshotBlob::takeResult(created));
  if (inspector) inspector->contextCreated();
}

void Vm::closeContext() {
  {
    const Scope scope(*this);
    if (inspector) inspector->contextDestroyed();
    compiler.saveCodeCaches();
    errors.forgetContext();
    lazyProperties.clear();
    global.setUndefined();
    snapshotResult.setUndefined();
    wrappers.clear();
  }
  _context.Reset();
}

bool Vm::enter(OnThrow onThrow, const void* action, bool (*call)(const void*, v8::Local<v8::Context>)) {
  // The host may still use plain properties after terminate(). A getter or setter is stopped as it starts.
  const bool isHostAccess = onThrow == OnThrow::Propagate && !isInNativeFunction;
  if (isHostAccess && errors.isTerminated()) errors.requestStop();
  if (onThrow == OnThrow::Propagate) onThrow = isInNativeFunction ? OnThrow::Raise : OnThrow::Report;
  const Scope scope(*this);
  bool succeeded = false;
  v8::Local<v8::Value> thrown;
  v8::Local<v8::Message> message;
  if (isHostAccess || !errors.isTerminated()) {
    const Override depth(_depth, _depth + 1);
    const Override inScript(isInNativeFunction, false);
    const v8::TryCatch caught(isolate());
    succeeded = call(action, scope.context);
    if (caught.HasCaught() && caught.CanContinue()) {
      thrown = caught.Exception();
      message = caught.Message();
    }
  }

  std::optional<ScriptError> raised;
  if (!thrown.IsEmpty() && !errors.isTerminated()) {
    const Override depth(_depth, _depth + 1);
    if (onThrow == OnThrow::Report) errors.report(errors.describe(thrown, message));
    if (onThrow == OnThrow::Raise) raised = errors.describe(thrown, message);
  }
  if (_depth == 0) settle();

  if (raised) throw ScriptException(raised->message, raised->thrown);
  if (!succeeded && onThrow == OnThrow::Raise && errors.isTerminated()) throw ScriptException(errors.reason(), {});
  return succeeded;
}

void Vm::settle() {
  const Override depth(_depth, 1);
  while (!errors.isTerminated()) {
    isolate()->PerformMicrotaskCheckpoint();
    if (!errors.reportNextRejection()) break;
  }
  errors.reportTermination();
  wrappers.finalizeCollected();
}

AutoHandleScope::AutoHandleScope() : _vm(Vm::find()), _mark(_vm != nullptr ? _vm->wrappers.openScope() : 0) {}

AutoHandleScope::~AutoHandleScope() {
  // Cocos code may destroy its engine within a scope.
  for (const VmLink* link = knownVms; link != nullptr; link = link->next) {
    if (link->vm == _vm) _vm->wrappers.closeScope(_mark);
  }
}

}  // namespace se
