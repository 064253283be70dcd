#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>

#include "host/Problem.h"
#include "runtime/base/File.h"

namespace jsb {

/// How a forked process came to the end of what it was asked.
struct Ending {  // NOLINT(bugprone-exception-escape): JSON's move is noexcept.
  /// Why it did not get there: what it gave to `abandon`, or a crash in the system's words, such as "Aborted".
  std::optional<Problem> fault = {};
  nlohmann::json answer = {};
};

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

  /// Has a copy of this process do `work`, and waits for it. This process must have no other thread, so a game uses
  /// `playCopy` in host/Checkpoint.h, which has the whole contract.
  Ending runCopy(const std::function<nlohmann::json()>& work);

  // For the process of a `Branch`.

  /// Waits for what `Branch::ask` sends. The forks that are asked for meanwhile return from this call too, each with a
  /// request of its own. Null once the asking process has died.
  nlohmann::json awaitRequest();
  void answer(nlohmann::json body);

 private:
  UniqueFd _pipe;
  UniqueFd _lifeline;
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

/// A forked process that answers requests and can be forked in turn, from the side of the process that asks. It is
/// killed when this object goes, whatever becomes of its own forks. The branches of one trunk take turns: only one is
/// used at a time, from any thread. Each call throws a jsb::Error if there can be no process, or if its `life` has
/// thrown.
class Branch : public std::enable_shared_from_this<Branch> {
 public:
  using Hearing = std::function<void(const std::string& tag, const nlohmann::json& body)>;

  /// This process must have no other thread. If it is killed, so is every fork of the trunk. The trunk itself is left
  /// to clean up and return from `life`, so it should do nothing but wait for requests.
  static std::shared_ptr<Branch> startTrunk(const std::function<void(Worker&)>& life);
  ~Branch() { stop(); }  // NOLINT(bugprone-exception-escape)

  /// The process must have no other thread. Null if it has died.
  std::shared_ptr<Branch> fork();
  /// `goesOn` is asked twenty times a second, and once it is false the process is stopped. After a fault it is dead.
  /// `hear` gets what it sends ahead of its answer, and may be null.
  Ending ask(const nlohmann::json& request, const std::function<bool()>& goesOn, const Hearing& hear);

 private:
  /// Nothing if the process has died.
  std::optional<nlohmann::json> order(std::string_view tag, const nlohmann::json& body, std::vector<int> files = {});
  /// Gives the status.
  int stop();

  pid_t _pid = -1;
  std::weak_ptr<Branch> _parent;
  UniqueFd _socket;
  UniqueFd _lifeline;
};

}  // namespace jsb
