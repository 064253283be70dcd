#include "app/Watchdog.h"

#include "app/Interrupts.h"
#include "app/MemoryLimit.h"

#include "runtime/base/ThreadName.h"

namespace jsb {
namespace {

using namespace std::chrono_literals;
using WallClock = std::chrono::steady_clock;

constexpr auto kWatchPeriod = 20ms;
constexpr auto kTimeToUnwind = 5s;
/// Reads that are queued go on filling the memory.
constexpr auto kTimeToUnwindOutOfMemory = 500ms;
/// About thirty years: it keeps a deadline within the clock's range.
constexpr double kLongestLimitInSeconds = 1e9;

}  // namespace

Watchdog::Watchdog(const se::ScriptEngine& engine, Action stop, Action giveUp)
    : _engine(engine), _stop(std::move(stop)), _giveUp(std::move(giveUp)), _thread([this] { watch(); }) {
  markAsOwn(_thread);
}

Watchdog::~Watchdog() {
  {
    const std::lock_guard lock(_mutex);
    _isClosing = true;
  }
  _closed.notify_one();
  _thread.join();
}

void Watchdog::arm(double seconds, std::string reason) {
  const std::chrono::duration<double> limit(std::min(seconds, kLongestLimitInSeconds));
  const std::lock_guard lock(_mutex);
  _deadline.reset();
  if (seconds > 0) _deadline = WallClock::now() + std::chrono::duration_cast<WallClock::duration>(limit);
  _reason = std::move(reason);
  _hasStopped = false;
}

void Watchdog::watch() {
  std::unique_lock lock(_mutex);
  for (auto last = WallClock::now(); !_closed.wait_for(lock, kWatchPeriod, [this] { return _isClosing; });) {
    const auto now = WallClock::now();
    const auto elapsed = now - std::exchange(last, now);
    if (_deadline && _engine.isPaused()) *_deadline += elapsed;
    const bool isOverdue = _deadline && now >= *_deadline;
    if (_hasStopped) {
      if (isOverdue && _giveUp) _giveUp(_reason);
    } else if (isOverdue) {
      stopFor(_reason, kTimeToUnwind);
    } else if (pendingInterrupt() != 0) {
      stopFor(describeInterrupt(), kTimeToUnwind);
    } else if (const std::optional<std::string> excess = describeMemoryExcess()) {
      stopFor(*excess, kTimeToUnwindOutOfMemory);
    }
  }
}

void Watchdog::stopFor(const std::string& reason, WallClock::duration timeToUnwind) {
  _reason = reason;
  _stop(_reason);
  _hasStopped = true;
  _deadline = WallClock::now() + timeToUnwind;
}

}  // namespace jsb
