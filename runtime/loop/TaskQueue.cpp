#include <jsb/Log.h>
#include <jsb/TaskQueue.h>

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "runtime/base/Attempt.h"

#include "runtime/base/ThreadName.h"
#include "runtime/loop/IoThreads.h"

namespace jsb {
namespace {

/// Most work is done within this time, which is about what it takes to fall asleep and be woken.
constexpr std::chrono::microseconds kShortWork{50};

}  // namespace

struct TaskQueue::Task {
  bool finished = false;
  bool cancelled = false;
};

struct TaskQueue::Shared {
  struct Delivery {
    std::uint64_t number;
    std::shared_ptr<Task> task;
    Completion completion;
  };
  struct Job {
    Work work;
    std::shared_ptr<Task> task;
  };

  std::mutex mutex;
  std::condition_variable progress;
  std::condition_variable workArrived;
  std::deque<Delivery> deliveries;
  std::deque<Job> jobs;  // The front one stays here while it runs.
  std::uint64_t nextNumber = 0;
  bool interrupted = false;
  bool closing = false;
  std::thread worker;

  /// The thread first finishes the jobs.
  void endThread() {
    std::unique_lock lock(mutex);
    closing = true;
    lock.unlock();
    workArrived.notify_one();
    if (worker.joinable()) worker.join();
    lock.lock();
    closing = false;
  }

  /// Needs the lock.
  std::shared_ptr<Task> enqueue(Completion completion) {
    return deliveries.emplace_back(Delivery{nextNumber++, std::make_shared<Task>(), std::move(completion)}).task;
  }

  void serve() {
    std::unique_lock lock(mutex);
    while (true) {
      workArrived.wait(lock, [this] { return closing || !jobs.empty(); });
      if (jobs.empty()) return;
      Work work = std::move(jobs.front().work);
      lock.unlock();
      if (const auto failure = failureOf<std::exception>([&] { std::exchange(work, nullptr)(); })) logError(*failure);
      lock.lock();
      jobs.front().task->finished = true;
      jobs.pop_front();
      lock.unlock();
      progress.notify_all();
      lock.lock();
    }
  }
};

TaskQueue::Ticket& TaskQueue::Ticket::operator=(Ticket&& other) noexcept {
  finish();
  _shared = std::move(other._shared);
  _task = std::move(other._task);
  return *this;
}

void TaskQueue::Ticket::finish() noexcept {
  if (!_shared) return;
  const std::lock_guard lock(_shared->mutex);
  _task->finished = true;
  _shared->progress.notify_all();
}

bool TaskQueue::Ticket::isCancelled() const {
  if (!_shared) return true;
  const std::lock_guard lock(_shared->mutex);
  return _task->cancelled;
}

TaskQueue::TaskQueue() : _shared(std::make_shared<Shared>()) {
  listIoThread(this, [shared = _shared.get()] { shared->endThread(); });
}

TaskQueue::~TaskQueue() {
  listIoThread(this, nullptr);
  cancelAll();
  _shared->endThread();
}

void TaskQueue::submit(Work work, Completion completion) {
  std::unique_lock lock(_shared->mutex);
  if (!_shared->worker.joinable()) markAsOwn(_shared->worker = std::thread(&Shared::serve, _shared.get()));
  _shared->jobs.push_back({std::move(work), _shared->enqueue(std::move(completion))});
  lock.unlock();  // Or the thread would wake only to wait for it.
  _shared->workArrived.notify_one();
}

void TaskQueue::post(Completion completion) { reserve(std::move(completion)).finish(); }

TaskQueue::Ticket TaskQueue::reserve(Completion completion) {
  Ticket ticket;
  ticket._shared = _shared;
  const std::lock_guard lock(_shared->mutex);
  ticket._task = _shared->enqueue(std::move(completion));
  return ticket;
}

bool TaskQueue::hasPending() const {
  const std::lock_guard lock(_shared->mutex);
  return !_shared->deliveries.empty();
}

bool TaskQueue::awaitCompletion(std::chrono::steady_clock::time_point deadline) const {
  Shared& shared = *_shared;
  const auto isReady = [&shared] {
    return shared.interrupted || (!shared.deliveries.empty() && shared.deliveries.front().task->finished);
  };
  const auto start = std::chrono::steady_clock::now();
  std::unique_lock lock(shared.mutex);
  while (!isReady() && !shared.jobs.empty() && std::chrono::steady_clock::now() < start + kShortWork) {
    lock.unlock();
    std::this_thread::yield();
    lock.lock();
  }
  return start < deadline && shared.progress.wait_until(lock, deadline, isReady);
}

void TaskQueue::deliver(Wait wait) {
  Shared& shared = *_shared;
  std::unique_lock lock(shared.mutex);
  const std::uint64_t end = shared.nextNumber;
  while (!std::exchange(shared.interrupted, false) && !shared.deliveries.empty() &&
         shared.deliveries.front().number < end) {
    if (!shared.deliveries.front().task->finished) {
      if (wait == Wait::No) return;
      shared.progress.wait(lock);
      continue;
    }
    Completion completion = std::move(shared.deliveries.front().completion);
    shared.deliveries.pop_front();
    lock.unlock();
    if (completion) std::exchange(completion, nullptr)();
    lock.lock();
  }
}

void TaskQueue::interrupt() {
  const std::lock_guard lock(_shared->mutex);
  _shared->interrupted = true;
  _shared->progress.notify_all();
}

void TaskQueue::cancelAll() {
  std::deque<Shared::Delivery> dropped;  // Declared first, so that completions are destroyed without the lock.
  std::unique_lock lock(_shared->mutex);
  for (const auto& delivery : _shared->deliveries) delivery.task->cancelled = true;
  _shared->progress.wait(lock, [this] { return _shared->jobs.empty(); });
  dropped.swap(_shared->deliveries);
}

}  // namespace jsb
