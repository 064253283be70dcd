#pragma once

// The three ways in which se::Object's methods reach V8.

#include "runtime/script/Bridge.h"
#include "runtime/script/Vm.h"

namespace se {

struct Access {
  Vm& vm;
  v8::Local<v8::Context> context;
  v8::Local<v8::Object> self;

  v8::Local<v8::String> name(std::string_view text) const { return toV8(vm.isolate(), text); }
  v8::Local<v8::Value> local(const Value& value) const { return toV8(vm, value); }

  /// Converts a result that V8 may have withheld.
  template <class T>
  bool store(v8::MaybeLocal<T> result, Value* value) const {
    v8::Local<T> local;
    if (!result.ToLocal(&local)) return false;
    if (value != nullptr) *value = fromV8(vm, local);
    return true;
  }
};

/// For what runs no script. An object that is gone gives the default of the result's type.
template <class Action>
auto inspect(const Object* object, const Action& action) -> decltype(action(std::declval<Access>())) {
  const Wrapper& wrapper = Wrapper::of(object);
  if (!wrapper.isAlive()) return {};
  const Vm::Scope scope(*wrapper.vm);
  return action(Access{*wrapper.vm, scope.context, wrapper.handle.Get(wrapper.vm->isolate())});
}

/// For what may run a script.
template <class Action>
bool operate(const Object* object, const Action& action, OnThrow onThrow = OnThrow::Propagate) {
  const Wrapper& wrapper = Wrapper::of(object);
  if (!wrapper.isAlive()) return false;
  Vm& vm = *wrapper.vm;
  return vm.enter(onThrow, [&](v8::Local<v8::Context> context) {
    return action(Access{vm, context, wrapper.handle.Get(vm.isolate())});
  });
}

/// For factories. `make(vm)` gives a local object, which is empty on failure.
template <class Make>
Object* manufacture(const Make& make) {
  Vm& vm = Vm::current();
  const Vm::Scope scope(vm);
  const v8::Local<v8::Value> made = make(vm);
  return made.IsEmpty() ? nullptr : vm.wrappers.wrapNew(made.As<v8::Object>());
}

}  // namespace se
