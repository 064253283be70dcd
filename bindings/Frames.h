#pragma once

#include <jsb/EventLoop.h>
#include <jsb/se/ScriptEngine.h>

namespace jsb {

/// Drives one VM's frames through its builtin's `gameTick`, which it need not have.
class Frames {
 public:
  /// The VM's clock starts now.
  Frames(se::ScriptEngine& engine, EventLoop& loop) : _engine(engine), _loop(loop), _origin(loop.now()) {}

  /// Advances the clock, delivers the native work that is due, and calls `gameTick`.
  void tick(std::uint64_t ticks = 1);
  /// How many ticks from now something is due; nothing if nothing is pending.
  std::optional<std::uint64_t> ticksUntilDue();
  /// Whether `gameTick` is one that never tells when it is done, as a package's own is. It wants every tick.
  bool ticksForever() const;

 private:
  se::Value gameTick() const { return _engine.getGlobalObject()->get("gameTick"); }

  se::ScriptEngine& _engine;
  EventLoop& _loop;
  double _origin;
};

}  // namespace jsb
