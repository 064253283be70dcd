#include "host/Watchdog.h"

#include <sys/resource.h>
#include <unistd.h>

#include <cmath>
#include <fstream>

#include "host/Interrupts.h"
#include "runtime/base/Stopwatch.h"
#include "runtime/base/Text.h"
#include "runtime/base/ThreadName.h"

namespace jsb {
namespace {

constexpr std::chrono::milliseconds kWatchPeriod{20};
constexpr double kSecondsToUnwind = 5;
/// Reads that are queued go on filling the memory.
constexpr double kSecondsToUnwindOutOfMemory = 0.5;
/// It covers what no VM's limit counts, such as pending I/O, and is above those limits together, so they speak first.
constexpr std::uint64_t kUsualMemoryLimit = std::uint64_t{6} << 30;

/// Linux keeps RLIMIT_RSS, but does not enforce it.
std::uint64_t memoryLimit() {
  rlimit limit{};
  return ::getrlimit(RLIMIT_RSS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? limit.rlim_cur : kUsualMemoryLimit;
}

std::uint64_t residentMemory() {
  std::uint64_t mappedPages = 0;
  std::uint64_t residentPages = 0;
  std::ifstream("/proc/self/statm") >> mappedPages >> residentPages;
  return residentPages * ::sysconf(_SC_PAGESIZE);
}

}  // namespace

Watchdog::Watchdog(se::ScriptEngine& engine, Action giveUp, std::function<void()> onStop)
    : _engine(engine), _giveUp(std::move(giveUp)), _onStop(std::move(onStop)) {
  wake();
  engine.setFatalErrorCallback(_giveUp);
}

Watchdog::~Watchdog() {
  _engine.setFatalErrorCallback(nullptr);
  rest();
}

void Watchdog::rest() {
  {
    const std::lock_guard lock(_mutex);
    _isClosing = true;
  }
  _closed.notify_one();
  if (_thread.joinable()) _thread.join();
  _restingSince = steadySeconds();
}

void Watchdog::wake() {
  _isClosing = false;
  _deadline += steadySeconds() - _restingSince;
  markAsOwn(_thread = std::thread([this] { keepWatch(); }));
}

void Watchdog::watch(Application* application, Limit limit) {
  const std::lock_guard lock(_mutex);
  _application = application;
  _limit = std::move(limit);
  _deadline = _limit.seconds > 0 ? steadySeconds() + _limit.seconds : HUGE_VAL;
  _isLate = _hasStopped = false;
}

void Watchdog::keepWatch() {
  std::unique_lock lock(_mutex);
  for (Stopwatch period; !_closed.wait_for(lock, kWatchPeriod, [this] { return _isClosing; });) {
    if (const double elapsed = period.lap(); isHeld || _engine.isPaused()) _deadline += elapsed;
    const double overdue = steadySeconds() - _deadline;
    if (_application == nullptr) continue;
    if (_hasStopped) {
      if (overdue >= 0) _giveUp(_limit.reason);
    } else if (overdue >= _limit.graceSeconds) {
      stopFor(_limit.reason, kSecondsToUnwind);
    } else if (pendingInterrupt() != 0) {
      stopFor(describeInterrupt(), kSecondsToUnwind);
    } else if (residentMemory() > memoryLimit()) {
      stopFor(
          concat("out of memory: the process is over its limit of ", describeSize(memoryLimit()), " (see ulimit -m)"),
          kSecondsToUnwindOutOfMemory);
    } else if (overdue >= 0 && !_isLate.exchange(true)) {
      _application->phone().loop.tasks()->interrupt();
    }
  }
}

void Watchdog::stopFor(std::string reason, double secondsToUnwind) {
  _limit.reason = std::move(reason);
  _isLate = _hasStopped = true;
  _deadline = steadySeconds() + secondsToUnwind;
  _application->interrupt(_limit.reason);
  _onStop();
}

}  // namespace jsb
