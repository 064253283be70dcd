#include "runtime/script/engine/Platform.h"

#include <libplatform/libplatform.h>

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "runtime/base/ThreadName.h"
#include "runtime/script/V8.h"

namespace se {
namespace {

class BackgroundThreads {
 public:
  using Clock = std::chrono::steady_clock;

  void post(std::unique_ptr<v8::Task> task, double delaySeconds = 0) {
    std::unique_lock lock(_mutex);
    _tasks.emplace(Clock::now() + std::chrono::ceil<Clock::duration>(std::chrono::duration<double>(delaySeconds)),
                   std::move(task));
    if (_threads.size() < std::min(most, _busy + _tasks.size()))
      jsb::markAsOwn(_threads.emplace_back(&BackgroundThreads::serve, this));
    lock.unlock();
    _taskArrived.notify_one();
  }

  std::unique_lock<std::mutex> awaitIdle(const std::function<void()>& whileWaiting) {
    constexpr std::chrono::milliseconds kPatience{10};
    std::unique_lock lock(_mutex);
    while (!_taskEnded.wait_for(lock, kPatience, [this] { return _busy == 0 && (_threads.empty() || !isAnyDue()); })) {
      lock.unlock();
      whileWaiting();
      lock.lock();
    }
    return lock;
  }

  void rest(const std::function<void()>& whileWaiting) {
    std::unique_lock lock = awaitIdle(whileWaiting);
    _isResting = true;
    lock.unlock();
    _taskArrived.notify_all();
    for (std::thread& thread : _threads) thread.join();
    _threads.clear();
    _isResting = false;
  }

  const std::size_t most = std::clamp(std::thread::hardware_concurrency(), 2U, 17U) - 1;

 private:
  bool isAnyDue() const { return !_tasks.empty() && _tasks.begin()->first <= Clock::now(); }

  void serve() {
    for (std::unique_lock lock(_mutex); !_isResting;) {
      if (!isAnyDue()) {
        _tasks.empty() ? _taskArrived.wait(lock)
                       : void(_taskArrived.wait_until(lock, Clock::time_point(_tasks.begin()->first)));
        continue;
      }
      std::unique_ptr<v8::Task> task = std::move(_tasks.extract(_tasks.begin()).mapped());
      ++_busy;
      lock.unlock();
      std::exchange(task, nullptr)->Run();
      lock.lock();
      --_busy;
      _taskEnded.notify_all();
    }
  }

  std::mutex _mutex;
  std::condition_variable _taskArrived;
  std::condition_variable _taskEnded;
  std::multimap<Clock::time_point, std::unique_ptr<v8::Task>> _tasks;
  std::vector<std::thread> _threads;
  std::size_t _busy = 0;
  bool _isResting = false;
};

class RestingPlatform : public v8::Platform {
 public:
  using Task = std::unique_ptr<v8::Task>;
  using Job = std::unique_ptr<v8::JobTask>;

  v8::PageAllocator* GetPageAllocator() override { return foreground->GetPageAllocator(); }
  v8::TracingController* GetTracingController() override { return foreground->GetTracingController(); }
  double MonotonicallyIncreasingTime() override { return foreground->MonotonicallyIncreasingTime(); }
  double CurrentClockTimeMillis() override { return foreground->CurrentClockTimeMillis(); }
  int NumberOfWorkerThreads() override { return static_cast<int>(background.most); }

#if V8_MAJOR_VERSION >= 12
  std::shared_ptr<v8::TaskRunner> GetForegroundTaskRunner(v8::Isolate* isolate, v8::TaskPriority priority) override {
    return foreground->GetForegroundTaskRunner(isolate, priority);
  }
  void PostTaskOnWorkerThreadImpl(v8::TaskPriority, Task task, const v8::SourceLocation&) override {
    background.post(std::move(task));
  }
  void PostDelayedTaskOnWorkerThreadImpl(v8::TaskPriority, Task task, double seconds,
                                         const v8::SourceLocation&) override {
    background.post(std::move(task), seconds);
  }
  std::unique_ptr<v8::JobHandle> CreateJobImpl(v8::TaskPriority priority, Job job, const v8::SourceLocation&) override {
    return makeJob(priority, std::move(job));
  }
#else
  std::shared_ptr<v8::TaskRunner> GetForegroundTaskRunner(v8::Isolate* isolate) override {
    return foreground->GetForegroundTaskRunner(isolate);
  }
  void CallOnWorkerThread(Task task) override { background.post(std::move(task)); }
  void CallDelayedOnWorkerThread(Task task, double seconds) override { background.post(std::move(task), seconds); }
  std::unique_ptr<v8::JobHandle> PostJob(v8::TaskPriority priority, Job job) override {
    std::unique_ptr<v8::JobHandle> handle = makeJob(priority, std::move(job));
    handle->NotifyConcurrencyIncrease();
    return handle;
  }
#endif
#if V8_MAJOR_VERSION == 11
  std::unique_ptr<v8::JobHandle> CreateJob(v8::TaskPriority priority, Job job) override {
    return makeJob(priority, std::move(job));
  }
#endif

  const std::unique_ptr<v8::Platform> foreground = v8::platform::NewSingleThreadedDefaultPlatform();
  BackgroundThreads background;

 private:
  std::unique_ptr<v8::JobHandle> makeJob(v8::TaskPriority priority, Job job) {
    return v8::platform::NewDefaultJobHandle(this, priority, std::move(job), background.most);
  }
};

/// It is never destroyed, since its threads may be at work as the process ends.
RestingPlatform& restingPlatform() {
  static auto* const made = new RestingPlatform;
  return *made;
}

}  // namespace

v8::Platform& platform() { return restingPlatform(); }

v8::Platform& foregroundPlatform() { return *restingPlatform().foreground; }

void awaitV8Threads(const std::function<void()>& serve) { restingPlatform().background.awaitIdle(serve); }

void expectShortLives() {
#if V8_MAJOR_VERSION < 12
  v8::V8::SetFlagsFromString("--sparkplug --interrupt-budget=1500000");
#endif
}

void restV8Threads(const std::function<void()>& serve) { restingPlatform().background.rest(serve); }

}  // namespace se
