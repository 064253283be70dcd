#pragma once

#include <jsb/TaskQueue.h>

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <utility>

namespace jsb {

/// The clock of a run, with the native work that waits on it. It belongs to the script thread.
///
/// The virtual clock moves only in advance() and skip(), 60 ticks to the second, and stands still while I/O is under
/// way. The real clock follows the wall.
class EventLoop {
 public:
  enum class Clock { Virtual, Real };
  static constexpr int kTicksPerSecond = 60;

  /// Due time, then order of scheduling.
  using TimerId = std::pair<double, std::uint64_t>;

  explicit EventLoop(Clock clock = Clock::Virtual) : _clock(clock) {}

  bool isVirtual() const { return _clock == Clock::Virtual; }
  const std::shared_ptr<TaskQueue>& tasks() const { return _tasks; }

  /// Milliseconds since this loop was made.
  double now() const;
  /// now(), for scripts: one that spins on the virtual clock within a tick pushes it on, so that its wait ends.
  double readClock();

  /// Calls back in the first dispatch() that is at least `delayMs` later.
  TimerId schedule(double delayMs, std::function<void()> callback);
  void cancel(TimerId timer) { _timers.erase(timer); }
  /// When something next needs a dispatch(): now if I/O is pending, never if nothing is.
  std::optional<double> nextDue() const;

  /// How many ticks reach `time`: at least one, and only one on the real clock.
  std::uint64_t ticksUntil(double time) const;
  /// Moves the clock on. The real clock sleeps until then.
  void advance(std::uint64_t ticks = 1);
  /// Moves either clock on at once, as for the time in which a game is closed.
  void skip(double milliseconds);
  /// By how many milliseconds that has put the real clock ahead of the wall.
  double leadOverWall() const { return _leadMs; }
  /// On the real clock, waits for I/O to finish and delivers it. False once the next tick is due instead.
  bool deliverAheadOfTick();
  /// Delivers finished I/O in request order, then runs the timers that are due.
  void dispatch();
  /// Drops every timer and completion, as a script engine's cleanup needs.
  void clear();

 private:
  Clock _clock;
  std::chrono::steady_clock::time_point _start = std::chrono::steady_clock::now();
  std::uint64_t _ticks = 0;
  std::uint64_t _readsInTick = 0;
  double _spunMs = 0;
  double _leadMs = 0;
  std::uint64_t _nextTimer = 0;
  std::map<TimerId, std::function<void()>> _timers;
  std::shared_ptr<TaskQueue> _tasks = std::make_shared<TaskQueue>();
};

}  // namespace jsb
