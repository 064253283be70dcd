#pragma once

// The three ways in which se::Object's methods reach V8.

#include "runtime/script/engine/V8Runtime.h"
#include "runtime/script/values/Bridge.h"

namespace se {

struct Access {
  V8Runtime& runtime;
  v8::Local<v8::Context> context;
  v8::Local<v8::Object> self;

  v8::Local<v8::String> name(std::string_view text) const { return toV8(runtime.isolate(), text); }
  v8::Local<v8::Value> local(const Value& value) const { return toV8(runtime, value); }

  /// Converts a result that V8 may have withheld.
  template <class T>
  bool store(v8::MaybeLocal<T> result, Value* value) const {
    v8::Local<T> local;
    if (!result.ToLocal(&local)) return false;
    if (value != nullptr) *value = fromV8(runtime, local);
    return true;
  }
};

/// For what runs no script. An object that is gone gives the default of the result's type.
template <class Action>
auto inspect(const Object* object, const Action& action) -> decltype(action(std::declval<Access>())) {
  const Wrapper& wrapper = Wrapper::of(object);
  if (!wrapper.isAlive() || !wrapper.runtime->checkThread()) return {};
  const V8Runtime::Scope scope(*wrapper.runtime);
  return action(Access{*wrapper.runtime, scope.context, wrapper.handle.Get(wrapper.runtime->isolate())});
}

inline bool isOfKind(const Object* object, bool (v8::Value::*test)() const) {
  return inspect(object, [test](const Access& at) { return (*at.self->*test)(); });
}

/// For what may run a script.
template <class Action>
bool operate(const Object* object, const Action& action, OnThrow onThrow = OnThrow::Propagate) {
  const Wrapper& wrapper = Wrapper::of(object);
  if (!wrapper.isAlive()) return false;
  V8Runtime& runtime = *wrapper.runtime;
  return runtime.enter(onThrow, [&](v8::Local<v8::Context> context) {
    return action(Access{runtime, context, wrapper.handle.Get(runtime.isolate())});
  });
}

/// For factories. `make(runtime)` gives a local object, which is empty on failure.
/// Cocos code does not expect null from a factory, so the wrong thread gets a handle that does nothing.
template <class Make>
Object* manufacture(const Make& make) {
  V8Runtime& runtime = V8Runtime::current();
  if (!runtime.checkThread()) return new Wrapper;
  const V8Runtime::Scope scope(runtime);
  const v8::Local<v8::Value> made = make(runtime);
  return made.IsEmpty() ? nullptr : runtime.wrappers.wrapNew(made.As<v8::Object>());
}

}  // namespace se
