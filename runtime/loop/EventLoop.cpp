#include <jsb/EventLoop.h>

#include <algorithm>
#include <cmath>
#include <thread>

namespace jsb {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr std::uint64_t kReadsThatMakeASpin = 100'000;
constexpr double kSpinStepMs = 0.125;
/// A tick is no exact number of milliseconds, so times this close count as equal.
constexpr double kToleranceMs = 1e-4;
/// Over five thousand years: it keeps an absurd delay within the counter.
constexpr double kLongestJumpInTicks = 1e13;

double timeOfTick(std::uint64_t tick) { return static_cast<double>(tick) * 1000 / EventLoop::kTicksPerSecond; }

double ticksIn(double milliseconds) { return milliseconds * EventLoop::kTicksPerSecond / 1000; }

}  // namespace

double EventLoop::now() const {
  return isVirtual() ? timeOfTick(_ticks) + _spunMs : Milliseconds(std::chrono::steady_clock::now() - _start).count();
}

double EventLoop::readClock() {
  if (++_readsInTick > kReadsThatMakeASpin) _spunMs += kSpinStepMs;
  return now();
}

EventLoop::TimerId EventLoop::schedule(double delayMs, std::function<void()> callback) {
  const TimerId timer{now() + (delayMs > 0 ? delayMs : 0), _nextTimer++};
  _timers.emplace(timer, std::move(callback));
  return timer;
}

std::optional<double> EventLoop::nextDue() const {
  if (_tasks->hasPending()) return now();
  if (_timers.empty()) return std::nullopt;
  return _timers.begin()->first.first;
}

std::uint64_t EventLoop::ticksUntil(double time) const {
  const double ticks = std::ceil(ticksIn(time - now() - kToleranceMs));
  return isVirtual() && ticks > 1 ? static_cast<std::uint64_t>(std::min(ticks, kLongestJumpInTicks)) : 1;
}

void EventLoop::advance(std::uint64_t ticks) {
  _readsInTick = 0;
  _ticks += ticks;
  if (isVirtual()) return;
  // A late frame is not made up for with a burst of early ones.
  _ticks = std::max(_ticks, static_cast<std::uint64_t>(ticksIn(now())));
  std::this_thread::sleep_until(_start + Milliseconds(timeOfTick(_ticks)));
}

void EventLoop::skip(double milliseconds) {
  if (!(milliseconds > 0)) return;
  if (isVirtual()) return advance(ticksUntil(now() + milliseconds));
  _leadMs += milliseconds;
  _start -= std::chrono::duration_cast<std::chrono::steady_clock::duration>(Milliseconds(milliseconds));
}

bool EventLoop::deliverAheadOfTick() {
  const auto nextTick = std::chrono::ceil<std::chrono::steady_clock::duration>(Milliseconds(timeOfTick(_ticks + 1)));
  if (isVirtual() || !_tasks->awaitCompletion(_start + nextTick)) return false;
  _tasks->deliver(TaskQueue::Wait::No);
  return true;
}

void EventLoop::dispatch() {
  const std::uint64_t firstNewTimer = _nextTimer;
  _tasks->deliver(isVirtual() ? TaskQueue::Wait::Yes : TaskQueue::Wait::No);

  const double limit = now() + kToleranceMs;
  for (auto next = _timers.begin(); next != _timers.end() && next->first.first <= limit;) {
    const TimerId timer = next->first;
    if (timer.second < firstNewTimer) _timers.extract(next).mapped()();
    next = _timers.upper_bound(timer);
  }
}

void EventLoop::clear() {
  _tasks->cancelAll();
  std::exchange(_timers, {});
}

}  // namespace jsb
