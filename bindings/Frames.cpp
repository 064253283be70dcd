#include "bindings/Frames.h"

#include <algorithm>
#include <cmath>

namespace jsb {

void Frames::tick(std::uint64_t ticks) {
  const se::AutoHandleScope scope;
  _loop.advance(ticks);
  _engine.mainLoopUpdate();
  if (!_engine.isTerminated()) _loop.dispatch();
  const se::Value function = gameTick();
  if (function.isFunction()) function.toObject()->call({se::Value(_loop.now() - _origin)}, _engine.getGlobalObject());
}

std::optional<std::uint64_t> Frames::ticksUntilDue() {
  std::optional<double> due = _loop.nextDue();
  if (const se::Value function = gameTick(); function.isFunction()) {
    const se::Value nextDue = function.toObject()->get("nextDue");
    if (!nextDue.isFunction()) return 1;
    se::Value time;
    nextDue.toObject()->call({}, nullptr, &time);
    if (time.isNumber()) due = std::min(_origin + time.toNumber(), due.value_or(HUGE_VAL));
  }
  return due ? std::optional(_loop.ticksUntil(*due)) : std::nullopt;
}

bool Frames::ticksForever() const {
  const se::Value function = gameTick();
  return function.isFunction() && !function.toObject()->get("nextDue").isFunction();
}

}  // namespace jsb
