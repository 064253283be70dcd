#include "app/test/Worker.h"

#include <sys/eventfd.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "app/Interrupts.h"
#include "runtime/base/Text.h"

namespace jsb::test {
namespace {

/// Never returns, nor unwinds: the stack below belongs to the runner.
[[noreturn]] void becomeWorker(pid_t runner, Channel channel, const Worker::Main& main) noexcept {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  leaveInterruptsToParent();
  // Standard output may carry a report, which a native module's printf must not break.
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  if (getppid() == runner) main(channel);
  _exit(0);
}

}  // namespace

std::unique_ptr<Worker> Worker::start(const Main& main) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throwSystemError("start", "a test worker");
  UniqueFd ours(ends[0]);
  UniqueFd theirs(ends[1]);
  UniqueFd bell(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK));
  std::fflush(nullptr);
  const pid_t runner = getpid();
  const pid_t pid = bell ? fork() : -1;
  if (pid < 0) throwSystemError("start", "a test worker");
  if (pid == 0) becomeWorker(runner, {std::move(theirs), std::move(bell)}, main);
  return std::make_unique<Worker>(pid, std::move(ours), std::move(bell));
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
