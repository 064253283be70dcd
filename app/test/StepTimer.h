#pragma once

#include <atomic>

#include "app/Watchdog.h"
#include "app/test/Messages.h"
#include "host/Application.h"

namespace jsb::test {

/// Holds one step at a time to its timeout, which stands still under a debugger.
///
/// A step that is only waiting learns that it is late, and fails by itself. One that does not yield soon after that is
/// stopped by force.
class StepTimer {
 public:
  explicit StepTimer(const se::ScriptEngine& engine);

  /// `application` must live until stop() or the next start().
  void start(Application& application, const StepBegun& step);
  void stop();
  bool isLate() const { return _isLate; }

 private:
  std::atomic<Application*> _application = nullptr;
  std::atomic<bool> _isLate = false;
  Watchdog _reminder;
  Watchdog _enforcer;
};

}  // namespace jsb::test
