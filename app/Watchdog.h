#pragma once

#include <jsb/se/ScriptEngine.h>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace jsb {

/// Stops scripts, from its own thread, when their time is up or the process is interrupted or out of memory.
/// Time stands still while a debugger holds the engine.
class Watchdog {
 public:
  using Action = std::function<void(const std::string& reason)>;

  /// `stop` is Application::interrupt or the like. `giveUp` is called if nobody has called arm() or disarm() a
  /// while after that, as when V8 is in a loop that it cannot leave; it should end the process.
  Watchdog(const se::ScriptEngine& engine, Action stop, Action giveUp = nullptr);
  ~Watchdog();

  /// Replaces the earlier limit. 0 seconds means none. Cheap enough to call for each test.
  void arm(double seconds, std::string reason);
  /// Once this returns, `stop` is not running, and runs again only for an interrupt or a lack of memory.
  void disarm() { arm(0, ""); }

 private:
  void watch();
  void stopFor(const std::string& reason, std::chrono::steady_clock::duration timeToUnwind);

  const se::ScriptEngine& _engine;
  Action _stop;
  Action _giveUp;
  std::mutex _mutex;
  std::condition_variable _closed;
  std::optional<std::chrono::steady_clock::time_point> _deadline;
  std::string _reason;
  bool _hasStopped = false;
  bool _isClosing = false;
  std::thread _thread;
};

}  // namespace jsb
