#include "host/Processes.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <list>

#include "host/Interrupts.h"
#include "runtime/base/ByteOrder.h"
#include "runtime/base/SharedCounter.h"
#include "runtime/base/Stopwatch.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

// A message is its size, and then its tag and body in CBOR. These tags are the pool's own.
constexpr std::string_view kJobDone = "job done";
constexpr std::string_view kJobAbandoned = "job abandoned";
constexpr std::string_view kUnusable = "unusable";
constexpr std::size_t kSizeBytes = sizeof(std::uint64_t);

/// The parent's hold on a process, which is killed when this goes.
struct Child {
  ~Child() { stop(); }

  /// How it ended.
  std::string stop() {
    int status = 0;
    if (pid > 0 && kill(pid, SIGKILL) == 0) TEMP_FAILURE_RETRY(waitpid(pid, &status, 0));
    pid = -1;
    return WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : concat("exit status ", WEXITSTATUS(status));
  }

  pid_t pid = -1;
  UniqueFd pipe;
  std::string incoming;
  std::size_t job = 0;
  double jobStart = 0;
};

class Pool {
 public:
  explicit Pool(const Processes& plan) : _plan(plan), _hasBegun(plan.jobCount) {}

  void run() {
    while (_plan.goesOn()) {
      for (std::optional<std::size_t> job; _children.size() < _plan.atOnce && (job = takeJob());) start(*job);
      if (_children.empty()) {
        // A process that is killed just as it takes a job has not told which.
        const auto lost = std::ranges::find(_hasBegun, false);
        if (lost == _hasBegun.end()) return;
        start(lost - _hasBegun.begin());
      }
      // Waking for each message would take a core from a child, so messages first get a moment to gather.
      if (!awaitChildren(0, 2)) awaitChildren(POLLIN, 100);
      if (pendingInterrupt() != 0) return;
      _children.remove_if([this](Child& child) { return !attend(child); });
    }
  }

 private:
  std::optional<std::size_t> takeJob() {
    const std::size_t job = _taken.take();
    return job < _plan.jobCount ? std::optional(job) : std::nullopt;
  }

  void begin(Child& child, std::size_t job, double time) {
    _hasBegun[child.job = job] = true;
    child.jobStart = time;
  }

  void start(std::size_t job) {
    constexpr int kPipeBytes = 1 << 20;
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throwSystemError("start", "a worker");
    Child& child = _children.emplace_back();
    child.pipe = UniqueFd(ends[0]);
    UniqueFd theirs(ends[1]);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETPIPE_SZ, kPipeBytes);
    begin(child, job, steadySeconds());
    std::fflush(nullptr);
    const pid_t parent = getpid();
    if (child.pid = fork(); child.pid < 0) throwSystemError("start", "a worker");
    if (child.pid == 0) becomeWorker(parent, std::move(theirs), job);
  }

  /// Never returns, nor unwinds: the stack below belongs to the parent.
  [[noreturn]] void becomeWorker(pid_t parent, UniqueFd pipe, std::size_t job) noexcept {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // A signal to the whole group reaches the parent too, which then ends this process.
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) std::signal(number, SIG_IGN);
    std::signal(SIGXCPU, SIG_DFL);
    // Standard output may carry a report, which a native module's printf must not break.
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::size_t done = 0;
    Worker worker(std::move(pipe), job, [&] { return ++done < _plan.jobsInEach ? takeJob() : std::nullopt; });
    try {
      if (getppid() == parent) _plan.work(worker);
    } catch (const std::exception& error) {
      worker.send(kUnusable, error.what());
    }
    _exit(0);
  }

  /// The end of a process wakes it, whatever the events are.
  bool awaitChildren(short events, int milliseconds) const {
    std::vector<pollfd> pipes;
    for (const Child& child : _children) pipes.push_back({child.pipe.get(), events, 0});
    return poll(pipes.data(), pipes.size(), milliseconds) != 0;
  }

  /// False once the process has no job left.
  bool attend(Child& child) {
    ssize_t size = 0;
    for (std::array<char, 1 << 16> buffer; (size = read(child.pipe.get(), buffer.data(), buffer.size())) > 0;)
      child.incoming.append(buffer.data(), size);
    std::string_view rest = child.incoming;
    for (std::uint64_t end = 0; (end = kSizeBytes + littleEndianAt(rest, 0, kSizeBytes)) <= rest.size();) {
      if (!_plan.goesOn() || !hear(child, nlohmann::json::from_cbor(rest.substr(kSizeBytes, end - kSizeBytes))))
        return false;
      rest.remove_prefix(end);
    }
    child.incoming.erase(0, child.incoming.size() - rest.size());
    std::optional<Problem> fault =
        size == 0 ? Problem{Problem::Kind::Crashed, child.stop()} : _plan.findStuck(child.job);
    if (fault) _plan.onEnd(child.job, steadySeconds() - child.jobStart, fault);
    return !fault;
  }

  bool hear(Child& child, const nlohmann::json& message) {
    const std::string tag = message[0];
    const nlohmann::json& body = message[1];
    if (tag == kUnusable) throw Error(body.get<std::string>());
    if (tag == kJobAbandoned) {
      _plan.onEnd(child.job, steadySeconds() - child.jobStart, body.get<Problem>());
      return false;
    }
    if (tag != kJobDone) return _plan.onMessage(child.job, tag, body), true;
    _plan.onEnd(child.job, body["time"].get<double>() - child.jobStart, std::nullopt);
    if (body.contains("next")) begin(child, body["next"], body["time"]);
    return body.contains("next");
  }

  const Processes& _plan;
  SharedCounter _taken;
  std::vector<bool> _hasBegun;
  std::list<Child> _children;
};

}  // namespace

void Processes::run() const { Pool(*this).run(); }

void Worker::queue(std::string_view tag, nlohmann::json body) {
  std::string message(kSizeBytes, '\0');
  nlohmann::json::to_cbor(nlohmann::json::array({tag, std::move(body)}), message);
  const std::uint64_t size = htole64(message.size() - kSizeBytes);
  std::memcpy(message.data(), &size, kSizeBytes);
  const std::lock_guard lock(_sending);
  _outgoing += message;
}

void Worker::send(std::string_view tag, nlohmann::json body) {
  queue(tag, std::move(body));
  const std::lock_guard lock(_sending);
  writeAll(_pipe.get(), std::exchange(_outgoing, {}), "the parent process");
}

void Worker::finishJob() {
  nlohmann::json done{{"time", steadySeconds()}};
  const std::optional<std::size_t> next = _takeJob();
  if (next) done["next"] = _job = *next;
  send(kJobDone, std::move(done));
  if (!next) _exit(0);
}

void Worker::abandon(const Problem& cause) {
  send(kJobAbandoned, cause);
  _exit(0);
}

}  // namespace jsb
