#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <map>
#include <set>

namespace jsb {

/// Watches the threads that an embedder's native code has started. An SDK answers from such a thread with no notice,
/// and the virtual clock would be past the end of the run before it did.
///
/// A thread is at work unless it is blocked on a lock or a condition with no timeout, as an idle worker is.
class NativeThreads {
 public:
  /// A thread that is at work for longer is taken to run for good, and no longer counts until it has been idle.
  static constexpr std::chrono::seconds kPatience{3};

  bool isAnyAtWork();
  /// Returns early once `shouldStop` says so.
  void waitUntilIdle(const std::function<bool()>& shouldStop);

 private:
  struct Stretch {
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    bool isOverdue = false;
  };

  bool isOwn(pid_t thread);
  bool scan();

  std::set<pid_t> _own;
  std::map<pid_t, Stretch> _atWork;
};

}  // namespace jsb
