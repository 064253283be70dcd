#include <jsb/cocos/Services.h>
#include <jsb/jsb_global.h>

#include <algorithm>
#include <cmath>

namespace jsb::cocos {
namespace {

struct Timer {
  Scheduler::Callback callback;
  double intervalMs;
  unsigned repeat;
  double lastMs;
  std::optional<EventLoop::TimerId> waiting = {};
  /// While it is paused: how long it has still to wait.
  double leftMs = 0;
};

struct Target {
  std::map<std::string, std::shared_ptr<Timer>> timers;
  std::optional<double> pausedAtMs;
};

std::map<void*, Target>& scheduledTargets() {
  static auto* const targets = new std::map<void*, Target>;
  return *targets;
}

Target* findTarget(void* target) {
  const auto found = scheduledTargets().find(target);
  return found != scheduledTargets().end() ? &found->second : nullptr;
}

void startWaiting(void* target, const std::string& key, const std::shared_ptr<Timer>& timer, double delayMs) {
  timer->waiting = jsb_event_loop().schedule(delayMs, [target, key, timer] {
    const double now = jsb_event_loop().now();
    if (timer->repeat == Scheduler::kForever || timer->repeat-- > 0) {
      startWaiting(target, key, timer, timer->intervalMs);
    } else {
      Scheduler().unschedule(key, target);
    }
    timer->callback(static_cast<float>((now - std::exchange(timer->lastMs, now)) / 1000));
  });
}

void stopWaiting(Timer& timer) {
  if (!timer.waiting) return;
  timer.leftMs = timer.waiting->first - jsb_event_loop().now();
  jsb_event_loop().cancel(*std::exchange(timer.waiting, std::nullopt));
}

/// A float such as 0.1 is a little over, which would cost a frame.
double toMilliseconds(float seconds) { return std::round(seconds * 1e6) / 1000; }

void forgetTimersWithVm() {
  static bool isHooked = false;
  if (std::exchange(isHooked, true)) return;
  se::ScriptEngine::getInstance()->addAfterCleanupHook([] {
    isHooked = false;
    std::exchange(scheduledTargets(), {});
  });
}

}  // namespace

void Scheduler::performFunctionInCocosThread(std::function<void()> work) { jsb_post(std::move(work)); }

void Scheduler::schedule(Callback callback, void* target, float interval, unsigned repeat, float delay, bool paused,
                         const std::string& key) {
  const double now = jsb_event_loop().now();
  forgetTimersWithVm();
  const auto [entry, isNew] = scheduledTargets().try_emplace(target);
  if (isNew && paused) entry->second.pausedAtMs = now;
  std::shared_ptr<Timer>& timer = entry->second.timers[key];
  if (timer) return void(timer->intervalMs = toMilliseconds(interval));
  timer = std::make_shared<Timer>(Timer{std::move(callback), toMilliseconds(interval), repeat, now});
  timer->leftMs = delay > 0 ? toMilliseconds(delay) : timer->intervalMs;
  if (!entry->second.pausedAtMs) startWaiting(target, key, timer, timer->leftMs);
}

bool Scheduler::isScheduled(const std::string& key, void* target) const {
  const Target* found = findTarget(target);
  return found != nullptr && found->timers.contains(key);
}

void Scheduler::unschedule(const std::string& key, void* target) {
  if (!isScheduled(key, target)) return;
  auto& timers = findTarget(target)->timers;
  const auto removed = timers.extract(key);
  if (timers.empty()) scheduledTargets().erase(target);
  stopWaiting(*removed.mapped());
}

void Scheduler::unscheduleAllForTarget(void* target) {
  while (const Target* found = findTarget(target)) unschedule(std::string(found->timers.begin()->first), target);
}

void Scheduler::unscheduleAll() {
  while (!scheduledTargets().empty()) unscheduleAllForTarget(scheduledTargets().begin()->first);
}

void Scheduler::pauseTarget(void* target) {
  Target* found = findTarget(target);
  if (found == nullptr || found->pausedAtMs) return;
  found->pausedAtMs = jsb_event_loop().now();
  for (const auto& [key, timer] : found->timers) stopWaiting(*timer);
}

void Scheduler::resumeTarget(void* target) {
  if (!isTargetPaused(target)) return;
  Target& found = *findTarget(target);
  const double now = jsb_event_loop().now();
  for (const auto& [key, timer] : found.timers) {
    timer->lastMs = std::min(now, timer->lastMs + now - *found.pausedAtMs);
    startWaiting(target, key, timer, timer->leftMs);
  }
  found.pausedAtMs.reset();
}

bool Scheduler::isTargetPaused(void* target) const {
  const Target* found = findTarget(target);
  return found != nullptr && found->pausedAtMs;
}

}  // namespace jsb::cocos
