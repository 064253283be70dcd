#include "runtime/script/engine/ErrorReporter.h"

#include "runtime/base/Stack.h"
#include "runtime/base/Text.h"
#include "runtime/script/Limits.h"
#include "runtime/script/engine/FatalSignals.h"
#include "runtime/script/engine/V8Runtime.h"
#include "runtime/script/values/Bridge.h"

namespace se {
namespace {

jsb::Stack framesOf(v8::Isolate* isolate, v8::Local<v8::StackTrace> trace) {
  jsb::Stack frames;
  for (int i = 0; !trace.IsEmpty() && i < trace->GetFrameCount(); ++i) {
    const v8::Local<v8::StackFrame> frame = trace->GetFrame(isolate, static_cast<std::uint32_t>(i));
    frames.push_back({textOf(isolate, frame->GetFunctionName()), textOf(isolate, frame->GetScriptName()),
                      frame->GetLineNumber(), frame->GetColumn()});
  }
  return frames;
}

std::string heapLimitText() {
  return "out of memory: the script heap is over its limit of " + jsb::describeSize(kHeapLimit);
}

/// Growth of this memory makes V8 collect, so what is left after a full collection is in use.
void checkExternalMemory(v8::Isolate* isolate, v8::GCType /*type*/, v8::GCCallbackFlags /*flags*/) {
  if (std::cmp_less_equal(isolate->AdjustAmountOfExternalAllocatedMemory(0), kExternalLimit)) return;
  V8Runtime::of(isolate).errors.terminate(
      "out of memory: the scripts' buffers, file contents and WebAssembly memory are over their limit of " +
      jsb::describeSize(kExternalLimit));
}

}  // namespace

void ErrorReporter::attach() {
  v8::Isolate* isolate = _runtime.isolate();
  isolate->SetCaptureStackTraceForUncaughtExceptions(true, kStackFrameLimit);
  isolate->SetPromiseRejectCallback([](v8::PromiseRejectMessage rejection) {
    V8Runtime::of(v8::Isolate::GetCurrent()).errors.noteRejection(rejection);
  });
  // For what V8 runs by itself, such as a FinalizationRegistry's callback.
  isolate->AddMessageListener([](v8::Local<v8::Message> message, v8::Local<v8::Value> thrown) {
    ErrorReporter& self = V8Runtime::of(v8::Isolate::GetCurrent()).errors;
    self.report(self.describe(thrown, message));
  });
  isolate->AddNearHeapLimitCallback(
      [](void* self, std::size_t limit, std::size_t /*initialLimit*/) {
        static_cast<ErrorReporter*>(self)->terminate(heapLimitText());
        return limit + kHeapLimit / 4;  // Room to reach the point where the script can stop.
      },
      this);
  isolate->AutomaticallyRestoreInitialHeapLimit();
  isolate->AddGCEpilogueCallback(checkExternalMemory, v8::kGCTypeMarkSweepCompact);
  isolate->SetOOMErrorHandler([](const char* /*location*/, compat::OutOfMemoryDetails) { tellFatal(heapLimitText()); });
  const std::lock_guard lock(_mutex);
  _isolate = isolate;
}

void ErrorReporter::forgetContext() {
  // A stopped script's microtasks would run in the next context. V8 empties a queue in which it is terminated.
  _runtime.isolate()->TerminateExecution();
  _runtime.isolate()->PerformMicrotaskCheckpoint();
  _runtime.isolate()->CancelTerminateExecution();
  _rejectionsByHash.clear();
  _rejections.clear();
  onScriptException = nullptr;
  _wasUsedByWrongThread = _wrongThreadIsReported = false;
}

ScriptError ErrorReporter::describe(v8::Local<v8::Value> thrown, v8::Local<v8::Message> message) {
  v8::Isolate* isolate = _runtime.isolate();
  const v8::Local<v8::Context> context = _runtime.context();
  const v8::TryCatch ignored(isolate);
  if (message.IsEmpty()) message = v8::Exception::CreateMessage(isolate, thrown);

  v8::Local<v8::String> converted;
  const bool hasText =
      thrown->ToString(context).ToLocal(&converted) || thrown->ToDetailString(context).ToLocal(&converted);
  const std::string text = hasText ? textOf(isolate, converted) : "";
  jsb::Stack frames = framesOf(isolate, message->GetStackTrace());

  // A syntax error's position is in a script that is not on the stack.
  const std::string file = textOf(isolate, message->GetScriptResourceName());
  if (!file.empty() && (frames.empty() || (file != frames.front().file && text.starts_with("SyntaxError")))) {
    frames.insert(frames.begin(), {"", file, message->GetLineNumber(context).FromMaybe(0),
                                   message->GetStartColumn(context).FromMaybe(-1) + 1});
  }
  ScriptError error = errorAt(std::move(frames));
  error.message = text;
  error.thrown = fromV8(_runtime, thrown);
  return error;
}

ScriptError ErrorReporter::describeCaller() {
  v8::Isolate* isolate = _runtime.isolate();
  return errorAt(framesOf(isolate, v8::StackTrace::CurrentStackTrace(isolate, kStackFrameLimit)));
}

void ErrorReporter::report(ScriptError error) {
  ++_count;
  if (error.frames.empty()) error.frames = jsb::parseStack(error.stack);  // An embedder may give only the text.
  if (onError) {
    const ScriptEngine::ErrorCallback callback = onError;  // It may replace itself.
    callback(error);
  } else {
    jsb::logError(jsb::concat(error.message, error.stack.empty() ? "" : "\n", error.stack));
  }
  if (_isInHandlers) return;
  const Override inHandlers(_isInHandlers, true);
  const Override<NativeCall*> outsideNative(_runtime.nativeCall, nullptr);
  tellHandlers(error);
}

void ErrorReporter::tellHandlers(const ScriptError& error) {
  const std::string location = jsb::concat(error.file, ':', error.line, ':', error.column);
  std::string message = error.message;
  std::string stack = toCocosStack(error.frames);
  if (error.kind == ScriptError::Kind::Exception) message = "Uncaught " + message;
  if (error.kind == ScriptError::Kind::Rejection) {
    stack = jsb::concat(std::exchange(message, "unhandledRejectedPromise"), '\n', stack);
  }
  for (const ScriptEngine::ExceptionCallback& callback : {onException, onScriptException}) {
    if (callback) callback(location.c_str(), message.c_str(), stack.c_str());
  }
  const Value handler = _runtime.global.isObject() ? _runtime.global.toObject()->get("__errorHandler") : Value();
  if (!handler.isFunction()) return;
  handler.toObject()->call({Value(error.file), Value(error.line), Value(message), Value(stack)},
                           _runtime.global.toObject());
}

void ErrorReporter::noteRejection(const v8::PromiseRejectMessage& rejection) {
  const v8::Local<v8::Promise> promise = rejection.GetPromise();
  if (rejection.GetEvent() == v8::kPromiseHandlerAddedAfterReject) forgetRejection(promise);
  if (rejection.GetEvent() != v8::kPromiseRejectWithNoHandler) return;
  v8::Isolate* isolate = _runtime.isolate();
  const int hash = promise->GetIdentityHash();
  _rejections.push_back({{isolate, promise}, {isolate, v8::Exception::CreateMessage(isolate, rejection.GetValue())}});
  _rejectionsByHash.emplace(hash, std::prev(_rejections.end()));
}

void ErrorReporter::forgetRejection(v8::Local<v8::Promise> promise) {
  for (auto [entry, end] = _rejectionsByHash.equal_range(promise->GetIdentityHash()); entry != end; ++entry) {
    if (entry->second->promise != promise) continue;
    _rejections.erase(entry->second);
    _rejectionsByHash.erase(entry);
    return;
  }
}

bool ErrorReporter::reportNextRejection() {
  if (_rejections.empty() || isTerminated()) return false;
  const v8::HandleScope handles(_runtime.isolate());
  const v8::Local<v8::Promise> promise = _rejections.front().promise.Get(_runtime.isolate());
  const v8::Local<v8::Message> message = _rejections.front().message.Get(_runtime.isolate());
  forgetRejection(promise);
  ScriptError error = describe(promise->Result(), message);
  error.kind = ScriptError::Kind::Rejection;
  report(error);
  return true;
}

void ErrorReporter::terminate(const std::string& reason) {
  const std::lock_guard lock(_mutex);
  if (_isTerminated) return;
  _reason = reason;
  _isTerminated = true;
  if (_isolate != nullptr) requestStop();
}

void ErrorReporter::requestStop() {
  // Going through an interrupt gives the stack, which termination would unwind unseen.
  _isolate->RequestInterrupt([](v8::Isolate*, void* self) { static_cast<ErrorReporter*>(self)->stopScript(); }, this);
}

void ErrorReporter::stopScript() {
  if (!isTerminated()) return;
  const v8::HandleScope handles(_runtime.isolate());
  if (_stoppedAt.stack.empty()) _stoppedAt = describeCaller();
  _runtime.isolate()->TerminateExecution();
}

std::string ErrorReporter::reason() {
  const std::lock_guard lock(_mutex);
  return _reason;
}

void ErrorReporter::reportTermination() {
  if (!isTerminated()) return;
  _runtime.isolate()->CancelTerminateExecution();
  ScriptError error = std::exchange(_stoppedAt, {});
  if (std::exchange(_terminationIsReported, true)) return;
  error.kind = ScriptError::Kind::Terminated;
  error.message = reason();
  report(error);
}

void ErrorReporter::noteWrongThread() {
  if (!_wasUsedByWrongThread.exchange(true)) jsb::logError(kThreadRule);
}

void ErrorReporter::reportWrongThread() {
  if (_wasUsedByWrongThread && onError && !std::exchange(_wrongThreadIsReported, true))
    report({.message = kThreadRule});
}

void ErrorReporter::resume() {
  const std::lock_guard lock(_mutex);
  if (!_isTerminated.exchange(false)) return;
  _terminationIsReported = false;
  _rejectionsByHash.clear();
  _rejections.clear();
  if (_isolate != nullptr) _isolate->CancelTerminateExecution();
}

ScriptError errorAt(jsb::Stack frames) {
  const jsb::StackFrame top = frames.empty() ? jsb::StackFrame() : frames.front();
  ScriptError error{.stack = jsb::formatStack(frames), .file = top.file, .line = top.line, .column = top.column};
  error.frames = std::move(frames);
  return error;
}

std::string toCocosStack(const jsb::Stack& frames) {
  std::string text;
  for (std::size_t index = 0; index < frames.size(); ++index) {
    const jsb::StackFrame& frame = frames[index];
    text += jsb::concat(index > 0 ? "\n[" : "[", index, ']', frame.function.empty() ? "anonymous" : frame.function, '@',
                        frame.file.empty() ? "<anonymous>" : frame.file, ':', frame.line);
  }
  return text;
}

}  // namespace se
