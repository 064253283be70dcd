#pragma once

#include <functional>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>

#include "host/Problem.h"
#include "runtime/base/File.h"

namespace jsb {

/// A forked process, from its own side. Any thread may send.
class Worker {
 public:
  Worker(UniqueFd pipe, std::size_t job, std::function<std::optional<std::size_t>()> takeJob)
      : _pipe(std::move(pipe)), _job(job), _takeJob(std::move(takeJob)) {}

  std::size_t job() const { return _job; }
  /// What has been sent reaches the parent, even if this process then crashes.
  void send(std::string_view tag, nlohmann::json body);
  /// Keeps a message back until the next `send`.
  void queue(std::string_view tag, nlohmann::json body);
  /// Ends the job, and takes another with no wait for the parent. If there is none, the process ends here.
  void finishJob();
  /// Ends the job and the process. Nothing is cleaned up, since that may not end.
  [[noreturn]] void abandon(const Problem& cause);

 private:
  UniqueFd _pipe;
  std::size_t _job;
  std::function<std::optional<std::size_t>()> _takeJob;
  std::mutex _sending;
  std::string _outgoing;
};

/// Jobs, numbered from 0, that forked processes do side by side. A crash ends no more than one job, and no process
/// outlives the one that forked it. That one must have no other thread, so it must not have started V8.
struct Processes {
  /// Returns early on an interrupt. Throws a jsb::Error with the message of any exception that `work` lets out.
  void run() const;

  std::size_t jobCount = 0;
  std::size_t atOnce = 1;
  /// After this many jobs a process is replaced.
  std::size_t jobsInEach = 1;
  /// The life of a process: it does `job()` and calls `finishJob()`, over and over.
  std::function<void(Worker&)> work;

  // These run in the parent.
  std::function<void(std::size_t job, const std::string& tag, const nlohmann::json& body)> onMessage;
  /// `fault` is why the job did not come to its end. A crash has the system's words for it, such as "Aborted".
  std::function<void(std::size_t job, double seconds, std::optional<Problem> fault)> onEnd;
  /// Asked ten times a second or more. A problem ends that job, and its process is killed.
  std::function<std::optional<Problem>(std::size_t job)> findStuck = [](std::size_t) { return std::nullopt; };
  /// Asked as often, and after each job. Once it is false, the jobs under way are dropped and no more are begun.
  std::function<bool()> goesOn = [] { return true; };
};

}  // namespace jsb
