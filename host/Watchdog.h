#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "host/Application.h"

namespace jsb {

/// Stops scripts, from its own thread, when their time is up or the process is interrupted or out of memory. Time
/// stands still while a debugger holds the engine. A process needs one, however many games it plays.
class Watchdog {
 public:
  using Action = std::function<void(const std::string& reason)>;

  struct Limit {
    /// 0 for none.
    double seconds = 0;
    std::string reason = {};
    /// For this much longer the scripts are only late, and may end by themselves.
    double graceSeconds = 0;
  };

  /// `giveUp` must end the process. It is called if V8 cannot go on, or the scripts have not ended a while after they
  /// were stopped, as in a loop that V8 cannot leave. `onStop` hears of each stop.
  Watchdog(
      se::ScriptEngine& engine, Action giveUp, std::function<void()> onStop = [] {});
  ~Watchdog();

  /// Replaces the earlier limit. With a null application, nothing is watched. Cheap enough to call for each test.
  void watch(Application* application, Limit limit);
  bool isLate() const { return _isLate; }
  /// Ends its thread, and time stands still until `wake` starts another.
  void rest();
  void wake();
  /// While it is set, time stands still too.
  std::atomic<bool> isHeld = false;

 private:
  void keepWatch();
  void stopFor(std::string reason, double secondsToUnwind);

  se::ScriptEngine& _engine;
  const Action _giveUp;
  const std::function<void()> _onStop;
  std::mutex _mutex;
  std::condition_variable _closed;
  Application* _application = nullptr;
  Limit _limit;
  double _deadline = 0;
  double _restingSince = 0;
  std::atomic<bool> _isLate = false;
  bool _hasStopped = false;
  bool _isClosing = false;
  std::thread _thread;
};

}  // namespace jsb
