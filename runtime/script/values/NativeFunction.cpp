#include "runtime/script/values/NativeFunction.h"

#include <algorithm>

#include "runtime/script/values/Bridge.h"
#include "runtime/script/values/FastCall.h"
#include "runtime/script/values/FunctionRecord.h"
#include "runtime/script/values/NativeCall.h"

namespace se {

using CallInfo = v8::FunctionCallbackInfo<v8::Value>;

struct ScriptCall {
  V8Runtime& runtime;
  const CallInfo& info;
  /// The wrapper of `this`, if it is an instance of a class and has been looked up.
  mutable Wrapper* instance = nullptr;
};

namespace {

using sebind::detail::Overload;
using sebind::detail::Scalar;
using sebind::detail::ScalarType;

/// A call's arguments, in a list that is borrowed from the runtime.
class Arguments {
 public:
  explicit Arguments(V8Runtime& runtime) : _runtime(runtime) {
    if (runtime.argumentListsInUse == runtime.argumentLists.size()) {
      runtime.argumentLists.push_back(std::make_unique<ValueArray>());
    }
    _list = runtime.argumentLists[runtime.argumentListsInUse++].get();
  }
  ~Arguments() {
    if (!_areAllNumbers) _list->clear();
    --_runtime.argumentListsInUse;
  }
  Arguments(const Arguments&) = delete;
  Arguments& operator=(const Arguments&) = delete;

  const ValueArray& read(const CallInfo& info) {
    // The list mostly has the right length already, from the call before.
    if (std::ssize(*_list) != info.Length()) _list->resize(info.Length());
    Value* argument = _list->data();
    for (int i = 0; i < info.Length(); ++i, ++argument) {
      if (double number = 0; readNumber(info[i], &number)) {
        argument->setNumber(number);
      } else {
        _areAllNumbers = false;
        *argument = fromV8(_runtime, info[i]);
      }
    }
    return *_list;
  }

 private:
  V8Runtime& _runtime;
  ValueArray* _list;
  bool _areAllNumbers = true;
};

const FunctionRecord* recordOf(const V8Runtime& runtime, const CallInfo& info) {
  return runtime.functions.find(compat::smallInteger(info.Data()));
}

[[gnu::always_inline]] inline void callWithState(const ScriptCall& scriptCall, bool isConstructor) {
  V8Runtime& runtime = scriptCall.runtime;
  const CallInfo& info = scriptCall.info;
  NativeCall call(runtime);
  try {
    const FunctionRecord* record = recordOf(runtime, info);
    if (record == nullptr) throw std::runtime_error("this native function belongs to the VM from before the restart");
    if (isConstructor && !info.IsConstructCall() && info.This() == runtime.context()->Global()) {
      throw TypeError(record->name + " must be called with new");
    }
    Arguments arguments(runtime);
    State state(scriptCall, arguments.read(info));
    // Or the function could hand out a native object that is about to be freed, and a long loop would free nothing.
    if (runtime.wrappers.hasCollected()) runtime.wrappers.finalizeCollected();
    if (!record->function(state)) jsb::logError("the native function " + record->name + " failed");
    call.finish(state.rval(), info.GetReturnValue());
  } catch (...) {
    call.fail();
  }
}

[[gnu::noinline, gnu::flatten]] void callFunction(const CallInfo& info) {
  callWithState({V8Runtime::of(info.GetIsolate()), info}, false);
}

void callConstructor(const CallInfo& info) {
  V8Runtime& runtime = V8Runtime::of(info.GetIsolate());
  const bool isNew = info.IsConstructCall() && recordOf(runtime, info) != nullptr;
  callWithState({runtime, info, isNew ? runtime.wrappers.wrapInstance(info.This()) : nullptr}, true);
}

/// The overload that is tried first for this many arguments, if it has the short way that is wanted.
template <auto kWay>
const Overload* findOverloadWith(const FunctionRecord* record, std::size_t count) {
  if (record == nullptr) return nullptr;
  if (record->first.most == count && record->first.*kWay != nullptr) [[likely]]
    return &record->first;
  for (const Overload& overload : record->overloads) {
    if (overload.takes(count)) return overload.*kWay != nullptr ? &overload : nullptr;
  }
  return nullptr;
}

bool readNumbers(const CallInfo& info, double* numbers) {
  for (int i = 0, count = info.Length(); i < count; ++i) {
    const v8::Local<v8::Value> argument = info[i];
    if (readNumber(argument, &numbers[i])) continue;
    const bool isTrue = argument == v8::True(info.GetIsolate());
    if (!isTrue && argument != v8::False(info.GetIsolate())) return false;
    numbers[i] = isTrue ? 1 : 0;
  }
  return true;
}

[[gnu::noinline]] void returnWideInteger(bool isSigned, std::uint64_t bits, const CallInfo& info) {
  const Value value = isSigned ? Value(static_cast<std::int64_t>(bits)) : Value(bits);
  info.GetReturnValue().Set(toV8(V8Runtime::of(info.GetIsolate()), value));
}

void returnScalar(ScalarType type, Scalar result, const CallInfo& info) {
  if (type == ScalarType::Nothing) return;
  if (type == ScalarType::Real) return returnNumber(result.real, info.GetReturnValue());
  if (type == ScalarType::Boolean) return info.GetReturnValue().Set(result.bits != 0);
  const bool isSigned = type == ScalarType::Signed;
  if (std::in_range<std::int32_t>(result.bits) ||
      (isSigned && std::in_range<std::int32_t>(static_cast<std::int64_t>(result.bits)))) {
    return info.GetReturnValue().Set(static_cast<std::int32_t>(result.bits));
  }
  returnWideInteger(isSigned, result.bits, info);
}

/// The short way into a sebind function, for numbers and booleans. Any other call, a wrong one too, goes the long way.
template <bool kIsFast>
[[gnu::flatten]] void callWithNumbers(const CallInfo& info) {
  V8Runtime& runtime = V8Runtime::of(info.GetIsolate());
  const FunctionRecord* record = recordOf(runtime, info);
  const Overload* overload = findOverloadWith<&Overload::callWithNumbers>(record, info.Length());
  std::array<double, Overload::kMostNumbers> numbers;
  void* self = nullptr;
  if (overload == nullptr || runtime.wrappers.hasCollected() || !readNumbers(info, numbers.data()) ||
      !findReceiver(*overload, info.This(), &self)) {
    return callFunction(info);
  }

  NativeCall call(runtime);
  try {
    // The ban holds here too, so that a function that breaks it fails on its first call and not once it is hot.
    std::optional<Override<const std::string*>> noEngine;
    if (kIsFast) noEngine.emplace(runtime.fastFunction, record->qualifiedName);
    const Scalar result = overload->callWithNumbers(overload->function.get(), self, numbers.data());
    call.throwIfAsked();
    returnScalar(overload->result, result, info);
  } catch (...) {
    call.fail(record->qualifiedName);
  }
}

/// The short way for one string, which makes no Value of it or of the result.
[[gnu::flatten]] void callWithText(const CallInfo& info) {
  V8Runtime& runtime = V8Runtime::of(info.GetIsolate());
  const FunctionRecord* record = recordOf(runtime, info);
  const Overload* overload = findOverloadWith<&Overload::callWithText>(record, info.Length());
  void* self = nullptr;
  if (overload == nullptr || runtime.wrappers.hasCollected() || !info[0]->IsString() ||
      !findReceiver(*overload, info.This(), &self)) {
    return callFunction(info);
  }

  NativeCall call(runtime);
  try {
    std::string text = compat::utf8(info.GetIsolate(), info[0].As<v8::String>());
    sebind::detail::TextOrScalar result = overload->callWithText(overload->function.get(), self, text);
    call.throwIfAsked();
    if (overload->result != ScalarType::Text) return returnScalar(overload->result, result.scalar, info);
    info.GetReturnValue().Set(moveToV8(info.GetIsolate(), std::move(result.text)));
  } catch (...) {
    call.fail(record->qualifiedName);
  }
}

v8::FunctionCallback entryFor(const FunctionRecord& record) {
  if (std::ranges::any_of(record.overloads, &Overload::callWithNumbers)) return callWithNumbers<false>;
  return std::ranges::any_of(record.overloads, &Overload::callWithText) ? callWithText : callFunction;
}

/// The ordinary way into a sebind::fast function: from code that is not optimised, and to throw.
void callFastFunction(const CallInfo& info) {
  V8Runtime& runtime = V8Runtime::of(info.GetIsolate());
  if (!runtime.fastFailure) return callWithNumbers<true>(info);
  NativeCall call(runtime);
  try {
    std::rethrow_exception(std::exchange(runtime.fastFailure, nullptr));
  } catch (...) {
    call.fail(recordOf(runtime, info)->qualifiedName);
  }
}

v8::Local<v8::Function> keepRecord(V8Runtime& runtime, v8::MaybeLocal<v8::Function> made,
                                   std::shared_ptr<FunctionRecord> record) {
  v8::Local<v8::Function> function;
  if (!made.ToLocal(&function)) throw ScriptException("cannot make the function " + record->name, {});
  function->SetName(toV8(runtime.isolate(), record->name));
  runtime.wrappers.keepWith(function, std::move(record));
  return function;
}

}  // namespace

Object* State::thisObject() const {
  if (_call == nullptr || _receiver.isObject()) return _receiver.toObject();
  if (_call->instance == nullptr) _call->instance = Wrapper::inFieldOf(_call->info.This());
  if (_call->instance != nullptr) return _call->instance;
  _receiver = fromV8(_call->runtime, _call->info.This());
  return _receiver.toObject();
}

void* State::nativeThisObject() const {
  const Object* self = thisObject();
  return self != nullptr ? Wrapper::of(self).native : _native;
}

v8::Local<v8::Function> makeFunction(V8Runtime& runtime, std::string_view name, NativeFunction function) {
  const auto record = std::make_shared<FunctionRecord>(runtime.functions, name, std::move(function));
  const v8::Local<v8::Integer> key = v8::Integer::New(runtime.isolate(), record->key);
  if (const v8::CFunction* fast = describeFastCall(*record)) {
    const auto shape =
        v8::FunctionTemplate::New(runtime.isolate(), callFastFunction, key, {}, 0, v8::ConstructorBehavior::kThrow,
                                  v8::SideEffectType::kHasSideEffect, fast);
    return keepRecord(runtime, shape->GetFunction(runtime.context()), record);
  }
  return keepRecord(runtime,
                    v8::Function::New(runtime.context(), entryFor(*record), key, 0, v8::ConstructorBehavior::kThrow),
                    record);
}

Constructor makeConstructor(V8Runtime& runtime, std::string_view name, NativeFunction function) {
  const auto record = std::make_shared<FunctionRecord>(runtime.functions, name, std::move(function));
  const auto shape =
      v8::FunctionTemplate::New(runtime.isolate(), callConstructor, v8::Integer::New(runtime.isolate(), record->key));
  shape->InstanceTemplate()->SetInternalFieldCount(compat::kInstanceFieldCount);
  return {keepRecord(runtime, shape->GetFunction(runtime.context()), record), shape->InstanceTemplate()};
}

}  // namespace se
