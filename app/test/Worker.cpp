#include "app/test/Worker.h"

#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "runtime/base/Text.h"

namespace jsb::test {
namespace {

/// Never returns, nor unwinds: the stack below belongs to the runner.
[[noreturn]] void becomeWorker(pid_t runner, UniqueFd socket, const Worker::Main& main) noexcept {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  std::signal(SIGINT, SIG_IGN);  // Ctrl-C reaches every process, and the runner acts on it.
  std::signal(SIGTERM, SIG_DFL);
  // Standard output may carry a report, which a native module's printf must not break.
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  Channel channel(std::move(socket));
  if (getppid() == runner) main(channel);
  _exit(0);
}

}  // namespace

std::unique_ptr<Worker> Worker::start(const Main& main) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throwSystemError("start", "a test worker");
  UniqueFd ours(ends[0]);
  UniqueFd theirs(ends[1]);
  std::fflush(nullptr);
  const pid_t runner = getpid();
  const pid_t pid = fork();
  if (pid < 0) throwSystemError("start", "a test worker");
  if (pid == 0) becomeWorker(runner, std::move(theirs), main);
  return std::make_unique<Worker>(pid, std::move(ours));
}

std::string Worker::stop() {
  if (_pid < 0) return "";
  kill(_pid, SIGKILL);
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(_pid, &status, 0));
  _pid = -1;
  return WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : concat("exit status ", WEXITSTATUS(status));
}

}  // namespace jsb::test
