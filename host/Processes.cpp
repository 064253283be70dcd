#include "host/Processes.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <list>

#include "host/Interrupts.h"
#include "runtime/base/Attempt.h"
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
constexpr std::string_view kRequest = "request";
constexpr std::string_view kAnswer = "answer";
constexpr std::string_view kForkOrder = "fork";
constexpr std::string_view kReapOrder = "reap";
constexpr std::size_t kSizeBytes = sizeof(std::uint64_t);

std::string encodeMessage(std::string_view tag, nlohmann::json body) {
  std::string message(kSizeBytes, '\0');
  nlohmann::json::to_cbor(nlohmann::json::array({tag, std::move(body)}), message);
  const std::uint64_t size = htole64(message.size() - kSizeBytes);
  std::memcpy(message.data(), &size, kSizeBytes);
  return message;
}

/// Waits for one message. Nothing once the other end has closed.
std::optional<nlohmann::json> readMessage(int fd) {
  std::string bytes(kSizeBytes, '\0');
  if (!readExactly(fd, bytes)) return std::nullopt;
  bytes.resize(littleEndianAt(bytes, 0, kSizeBytes));
  return readExactly(fd, bytes) ? std::optional(nlohmann::json::from_cbor(bytes)) : std::nullopt;
}

/// Nothing if the message ends no work.
std::optional<Ending> endingIn(nlohmann::json& message) {
  const std::string tag = message[0];
  if (tag == kUnusable) throw Error(message[1].get<std::string>());
  if (tag == kJobAbandoned) return Ending{message[1].get<Problem>()};
  return tag == kAnswer ? std::optional(Ending{std::nullopt, std::move(message[1])}) : std::nullopt;
}

/// The two ends of a pipe, or of a pair of sockets.
struct Channel {
  enum class Kind { Pipe, Sockets };

  explicit Channel(Kind kind) {
    std::array<int, 2> ends{};
    if ((kind == Kind::Pipe ? pipe2(ends.data(), O_CLOEXEC)
                            : socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data())) != 0)
      throwSystemError("start", "a worker");
    reading = UniqueFd(ends[0]);
    writing = UniqueFd(ends[1]);
  }

  UniqueFd reading;
  UniqueFd writing;
};

/// One byte that carries a new branch's socket and lifeline.
struct FilesInTransit {
  using Files = std::array<int, 2>;

  FilesInTransit() {
    header.msg_iov = &data;
    header.msg_iovlen = 1;
    header.msg_control = control.data();
    header.msg_controllen = control.size();
    *CMSG_FIRSTHDR(&header) = {CMSG_LEN(sizeof(Files)), SOL_SOCKET, SCM_RIGHTS};
  }
  void* files() { return CMSG_DATA(CMSG_FIRSTHDR(&header)); }

  char byte = 0;
  iovec data{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(Files))> control{};
  msghdr header{};
};

/// V8 asks that its memory be left out of forks. One call undoes that for a whole range of addresses, but stops at the
/// kernel's own pages, so there is a call from each side of those.
void letAllMemoryBeForked() {
  static const std::vector<std::pair<std::uintptr_t, std::uintptr_t>> ranges = [] {
    std::vector<std::pair<std::uintptr_t, std::uintptr_t>> found{{0, 0}};
    std::ifstream maps("/proc/self/maps");
    for (std::string line; std::getline(maps, line) && !line.ends_with("[vsyscall]");) {
      found.back().second = std::stoull(line, nullptr, 16);
      const std::uintptr_t end = std::stoull(line.substr(line.find('-') + 1), nullptr, 16);
      line.find(" [vvar") != std::string::npos ? void(found.emplace_back(end, end)) : void(found.back().second = end);
    }
    return found;
  }();
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  for (const auto& [start, end] : ranges) madvise(reinterpret_cast<void*>(start), end - start, MADV_DOFORK);
}

pid_t forkProcess() {
  std::fflush(nullptr);
  const pid_t pid = fork();
  if (pid < 0) throwSystemError("start", "a worker");
  return pid;
}

void dieWith(pid_t parent) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(0);
}

/// The kernel kills this process when the pipe's other end closes. A branch may outlive the process that forked it.
void dieWith(const UniqueFd& lifeline) {
  fcntl(lifeline.get(), F_SETOWN, getpid());
  fcntl(lifeline.get(), F_SETSIG, SIGKILL);
  fcntl(lifeline.get(), F_SETFL, O_ASYNC);
  if (pollfd end{lifeline.get(), POLLIN, 0}; poll(&end, 1, 0) > 0) _exit(0);
}

/// Never returns, nor unwinds: the stack below belongs to the parent.
[[noreturn]] void liveAsWorker(Worker& worker, const std::function<void(Worker&)>& life) noexcept {
  // A signal to the whole group reaches the parent too, which then ends this process.
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) std::signal(number, SIG_IGN);
  std::signal(SIGXCPU, SIG_DFL);
  // Standard output may carry a report, which a native module's printf must not break.
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  try {
    life(worker);
  } catch (const std::exception& error) {
    failureOf([&] { worker.send(kUnusable, error.what()); });
  }
  _exit(0);
}

int reap(pid_t pid) {
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(pid, &status, 0));
  return status;
}

Problem describeCrash(int status) {
  return {Problem::Kind::Crashed,
          WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : concat("exit status ", WEXITSTATUS(status))};
}

/// The parent's hold on a process, which is killed when this goes.
struct Child {
  ~Child() { stop(); }

  /// Gives the status.
  int stop() { return pid > 0 && kill(pid, SIGKILL) == 0 ? reap(std::exchange(pid, -1)) : 0; }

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
    Channel pipe(Channel::Kind::Pipe);
    Child& child = _children.emplace_back();
    child.pipe = std::move(pipe.reading);
    fcntl(child.pipe.get(), F_SETFL, O_NONBLOCK);
    fcntl(child.pipe.get(), F_SETPIPE_SZ, kPipeBytes);
    begin(child, job, steadySeconds());
    const pid_t parent = getpid();
    if (child.pid = forkProcess(); child.pid > 0) return;
    dieWith(parent);
    std::size_t done = 0;
    Worker worker(std::move(pipe.writing), job, [&] { return ++done < _plan.jobsInEach ? takeJob() : std::nullopt; });
    liveAsWorker(worker, _plan.work);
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
    std::optional<Problem> fault = size == 0 ? describeCrash(child.stop()) : _plan.findStuck(child.job);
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
  const std::string message = encodeMessage(tag, std::move(body));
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

Ending Worker::runCopy(const std::function<nlohmann::json()>& work) {
  Channel pipe(Channel::Kind::Pipe);
  letAllMemoryBeForked();
  const pid_t parent = getpid();
  Child copy;
  if (copy.pid = forkProcess(); copy.pid == 0) {
    dieWith(parent);
    _pipe = std::move(pipe.writing);
    _outgoing.clear();
    _takeJob = [] { return std::nullopt; };
    liveAsWorker(*this, [&](Worker&) { answer(work()); });
  }
  pipe.writing = UniqueFd();
  // Only whole messages are passed on, so a copy that dies in the middle of one spoils nothing.
  while (std::optional<nlohmann::json> message = readMessage(pipe.reading.get())) {
    if (std::optional<Ending> ending = endingIn(*message)) return std::move(*ending);
    send((*message)[0].get<std::string>(), std::move((*message)[1]));
  }
  return {describeCrash(copy.stop())};
}

void Worker::answer(nlohmann::json body) { send(kAnswer, std::move(body)); }

nlohmann::json Worker::awaitRequest() {
  while (std::optional<nlohmann::json> message = readMessage(_pipe.get())) {
    const std::string tag = (*message)[0];
    if (tag == kRequest) return std::move((*message)[1]);
    if (tag == kReapOrder) {
      answer(reap((*message)[1]));
      continue;
    }
    FilesInTransit transit;
    if (TEMP_FAILURE_RETRY(recvmsg(_pipe.get(), &transit.header, MSG_CMSG_CLOEXEC)) <= 0) break;
    FilesInTransit::Files files{};
    std::memcpy(files.data(), transit.files(), sizeof files);
    UniqueFd socket(files[0]);
    UniqueFd lifeline(files[1]);
    letAllMemoryBeForked();
    if (const pid_t pid = forkProcess(); pid > 0) {
      answer(pid);
    } else {
      _pipe = std::move(socket);
      dieWith(_lifeline = std::move(lifeline));
    }
  }
  return nullptr;
}

std::shared_ptr<Branch> Branch::startTrunk(const std::function<void(Worker&)>& life) {
  // A branch whose parent has gone becomes this process's child, and so is still waited for.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  Channel sockets(Channel::Kind::Sockets);
  auto trunk = std::make_shared<Branch>();
  if (trunk->_pid = forkProcess(); trunk->_pid == 0) {
    sockets.reading = UniqueFd();
    std::signal(SIGPIPE, SIG_IGN);
    Worker worker(std::move(sockets.writing), 0, [] { return std::nullopt; });
    liveAsWorker(worker, life);
  }
  trunk->_socket = std::move(sockets.reading);
  return trunk;
}

std::optional<nlohmann::json> Branch::order(std::string_view tag, const nlohmann::json& body, std::vector<int> files) {
  const std::string message = encodeMessage(tag, body);
  for (ssize_t at = 0, size = 0; at < std::ssize(message); at += size) {
    size = TEMP_FAILURE_RETRY(::send(_socket.get(), message.data() + at, message.size() - at, MSG_NOSIGNAL));
    if (size < 0) return std::nullopt;
  }
  if (!files.empty()) {
    FilesInTransit transit;
    std::memcpy(transit.files(), files.data(), sizeof(FilesInTransit::Files));
    if (TEMP_FAILURE_RETRY(sendmsg(_socket.get(), &transit.header, MSG_NOSIGNAL)) < 0) return std::nullopt;
  }
  if (tag == kRequest) return nlohmann::json();
  std::optional<nlohmann::json> reply = readMessage(_socket.get());
  const std::optional<Ending> ending = reply ? endingIn(*reply) : std::nullopt;
  return ending && !ending->fault ? std::optional(ending->answer) : std::nullopt;
}

std::shared_ptr<Branch> Branch::fork() {
  Channel sockets(Channel::Kind::Sockets);
  Channel lifeline(Channel::Kind::Pipe);
  const auto pid = order(kForkOrder, nullptr, {sockets.writing.get(), lifeline.reading.get()});
  if (!pid) return nullptr;
  auto branch = std::make_shared<Branch>();
  branch->_pid = *pid;
  branch->_parent = weak_from_this();
  branch->_socket = std::move(sockets.reading);
  branch->_lifeline = std::move(lifeline.writing);
  return branch;
}

Ending Branch::ask(const nlohmann::json& request, const std::function<bool()>& goesOn, const Hearing& hear) {
  constexpr int kMillisecondsBetweenChecks = 50;
  order(kRequest, request);
  for (pollfd socket{_socket.get(), POLLIN, 0}; goesOn();) {
    if (_socket && poll(&socket, 1, kMillisecondsBetweenChecks) <= 0) continue;
    std::optional<nlohmann::json> message = readMessage(_socket.get());
    if (!message) return {describeCrash(stop())};
    if (std::optional<Ending> ending = endingIn(*message)) {
      if (ending->fault) stop();
      return std::move(*ending);
    }
    if (hear) hear((*message)[0], (*message)[1]);
  }
  stop();
  return {Problem{Problem::Kind::Stopped, "it was no longer waited for"}};
}

int Branch::stop() {
  // Until it has been waited for, its number is nobody else's.
  const pid_t pid = std::exchange(_pid, -1);
  if (pid <= 0 || kill(pid, SIGKILL) != 0) return 0;
  _socket = UniqueFd();
  if (const std::shared_ptr<Branch> parent = _parent.lock()) {
    const auto status = valueOr(std::optional<nlohmann::json>(), [&] { return parent->order(kReapOrder, pid); });
    if (status) return *status;
    parent->stop();
  }
  return reap(pid);
}

}  // namespace jsb
