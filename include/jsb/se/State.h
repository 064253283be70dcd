#pragma once

#include <jsb/se/Value.h>

#include <functional>

namespace se {

/// One call from a script into native code.
class State {
 public:
  State(Value receiver, ValueArray args) : _receiver(std::move(receiver)), _args(std::move(args)) {}
  /// For a finalizer, whose script object is gone.
  explicit State(void* native) : _native(native) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  const ValueArray& args() const { return _args; }
  Value& rval() { return _rval; }
  /// Borrowed. Null in a finalizer.
  Object* thisObject() const { return _receiver.toObject(); }
  /// The private data of `this`, or null.
  void* nativeThisObject() const;

 private:
  Value _receiver;
  ValueArray _args;
  Value _rval;
  void* _native = nullptr;
};

/// Returning false only logs, as in Cocos: the script still gets rval(). Throw to give the script an exception.
using NativeFunction = std::function<bool(State&)>;

}  // namespace se
