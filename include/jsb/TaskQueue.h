#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace jsb {

/// Carries slow work off its owner's thread, and brings the results back in the order they were asked for.
///
/// Work may be submitted from any thread. Completions run, and are destroyed, only on the thread that calls
/// deliver(), cancelAll() or the destructor, so they may hold script values. Work must not hold any.
class TaskQueue {
  struct Shared;
  struct Task;

 public:
  using Work = std::function<void()>;
  using Completion = std::function<void()>;

  /// A place in the order of delivery, for work that runs elsewhere. Its completion becomes due when the ticket is
  /// finished or destroyed, on any thread. It may outlive the queue.
  class Ticket {
   public:
    Ticket() = default;
    Ticket(Ticket&&) noexcept = default;
    Ticket& operator=(Ticket&& other) noexcept;
    ~Ticket() { finish(); }

    void finish() noexcept;
    /// Whether the completion was dropped, so that the work may as well stop.
    bool isCancelled() const;

   private:
    friend class TaskQueue;
    std::shared_ptr<Shared> _shared;
    std::shared_ptr<Task> _task;
  };

  enum class Wait { No, Yes };

  TaskQueue();
  /// Finishes the submitted work and drops the completions.
  ~TaskQueue();
  TaskQueue(const TaskQueue&) = delete;
  TaskQueue& operator=(const TaskQueue&) = delete;

  /// Runs `work` on the queue's one I/O thread, after all earlier work. The thread starts on first use.
  void submit(Work work, Completion completion);
  /// A completion with no work: it runs at the next delivery.
  void post(Completion completion);
  [[nodiscard]] Ticket reserve(Completion completion);

  bool hasPending() const;
  /// Waits until deliver() has something to do. False if the deadline comes first, or has passed.
  bool awaitCompletion(std::chrono::steady_clock::time_point deadline) const;

  /// Runs, in order, the completions asked for before this call. At one whose work is unfinished it waits, or with
  /// Wait::No returns.
  void deliver(Wait wait = Wait::Yes);
  /// Makes the waiting deliver(), or else the next one, return. Safe from any thread.
  void interrupt();
  /// Lets the submitted work finish, so that no write is lost, and drops every completion.
  void cancelAll();

 private:
  std::shared_ptr<Shared> _shared;
};

}  // namespace jsb
