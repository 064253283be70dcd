#pragma once

#include <jsb/se/ScriptEngine.h>

namespace se {

/// Carries a value over a restart, which no Value survives. Its functions still run among their own, old globals; the
/// old native functions throw. It must go before its engine does.
class CrossContextValue {
 public:
  CrossContextValue(ScriptEngine& engine, const Value& value);
  ~CrossContextValue();

  /// The value, for the engine's present VM.
  Value get() const;

 private:
  struct Kept;
  std::unique_ptr<Kept> _kept;
};

/// The global object of a new context that has only V8's own names. It lives for as long as anything of it is held.
Value makeBareGlobal(ScriptEngine& engine);

/// Makes a property configurable, and so lets a script delete it. Its value is lost. It is for what a game has left on
/// the built-ins of an ended VM: never use it on a global object, or on a property that V8 itself defined.
void unlockProperty(ScriptEngine& engine, const Value& object, const std::string& name);

}  // namespace se
