#pragma once

// The parts of Cocos' names that are the same in both generations, and are compiled into the library.

#include <jsb/EventLoop.h>

#include <climits>
#include <string>

namespace jsb::cocos {

/// Its timers run on the game's clock, belong to the engine's thread, and end with the VM.
class Scheduler {
 public:
  using Callback = std::function<void(float seconds)>;
  static constexpr unsigned kForever = UINT_MAX - 1;

  /// Safe from any thread.
  void performFunctionInCocosThread(std::function<void()> work);

  /// Calls back `repeat + 1` times: first after `delay` if that is not 0, and else after `interval`. Scheduling a
  /// target's key again only changes its interval.
  void schedule(Callback callback, void* target, float interval, unsigned repeat, float delay, bool paused,
                const std::string& key);
  void schedule(Callback callback, void* target, float interval, bool paused, const std::string& key) {
    schedule(std::move(callback), target, interval, kForever, 0, paused, key);
  }
  bool isScheduled(const std::string& key, void* target) const;
  void unschedule(const std::string& key, void* target);
  void unscheduleAllForTarget(void* target);
  void unscheduleAll();
  void pauseTarget(void* target);
  void resumeTarget(void* target);
  bool isTargetPaused(void* target) const;
};

/// Its tasks run one after another, on the thread of the event loop's task queue.
class ThreadPool {
 public:
  enum class TaskType { DEFAULT, NETWORK, IO, AUDIO, USER = 1000 };

  static ThreadPool* getDefaultThreadPool();
  void pushTask(std::function<void(int threadId)> task, TaskType type = TaskType::DEFAULT);
};

[[gnu::format(printf, 1, 2)]] std::string format(const char* format, ...);

/// Both give the length of `*out`, which the caller must `free`. Text that is no Base64 gives 0 and null.
int base64Encode(const unsigned char* in, unsigned length, char** out);
int base64Decode(const unsigned char* in, unsigned length, unsigned char** out);

}  // namespace jsb::cocos
