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

}  // namespace se
