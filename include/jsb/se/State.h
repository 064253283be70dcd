#pragma once

#include <jsb/se/Value.h>

#include <functional>

namespace se {

struct ScriptCall;

/// One call from a script into native code.
class State {
 public:
  State(Value receiver, ValueArray args) : _receiver(std::move(receiver)), _ownArgs(std::move(args)) {}
  /// For a finalizer, whose script object is gone.
  explicit State(void* native) : _native(native) {}
  /// The engine's own form. It makes no handle for `this` until one is asked for.
  State(const ScriptCall& call, const ValueArray& args) : _call(&call), _args(&args) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  const ValueArray& args() const { return *_args; }
  Value& rval() { return _rval; }
  const Value& rval() const { return _rval; }
  /// Borrowed. Null in a finalizer.
  Object* thisObject() const;
  /// The private data of `this`, or null.
  void* nativeThisObject() const;

 private:
  const ScriptCall* _call = nullptr;
  mutable Value _receiver;
  ValueArray _ownArgs;
  const ValueArray* _args = &_ownArgs;
  Value _rval;
  void* _native = nullptr;
};

/// Returning false only logs, as in Cocos: the script still gets rval(). Throw to give the script an exception.
using NativeFunction = std::function<bool(State&)>;

}  // namespace se
