#include "app/cli/Streams.h"

#include <fcntl.h>
#include <jsb/Error.h>
#include <poll.h>
#include <sys/time.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>

#include "runtime/base/File.h"

namespace jsb {
namespace {

std::atomic<bool> isWatchingStreams = false;
std::atomic<bool> hasGivenUpStream = false;

/// The system then restarts the blocked write, which finds /dev/null in the stream's place.
void giveUpStalledStreams(int /*signal*/) {
  const int interruptedError = errno;
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    pollfd room{stream, POLLOUT, 0};
    if (::poll(&room, 1, 0) != 0) continue;
    ::dup2(UniqueFd(::open("/dev/null", O_WRONLY)).get(), stream);
    hasGivenUpStream = true;
  }
  errno = interruptedError;
}

}  // namespace

void prepareStreams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    const int flags = ::fcntl(stream, F_GETFL);
    // Whoever closes standard error wants no messages. Results that go to a closed standard output are lost.
    if (flags < 0) ::open("/dev/null", stream == STDERR_FILENO ? O_WRONLY : O_RDONLY);
    // The C library drops what a full pipe does not take at once.
    if (flags >= 0 && stream != STDIN_FILENO) ::fcntl(stream, F_SETFL, flags & ~O_NONBLOCK);
  }
  std::signal(SIGXFSZ, SIG_IGN);
}

void checkStandardOutput() {
  if (::write(STDOUT_FILENO, "", 0) < 0) throwSystemError("write to", "standard output");
}

void checkStreams() {
  if (std::fflush(stdout) != 0) throwSystemError("write to", "standard output");
  if (std::ferror(stdout) != 0) checkStandardOutput();
  if (std::ferror(stdout) != 0) throw Error("cannot write all of standard output; the disk may be full");
  if (std::ferror(stderr) != 0) throw Error("cannot write all of standard error");
  if (hasGivenUpStream) throw Error("some output was dropped, since nothing was reading it");
}

void giveUpStalledStreamsAfter(int seconds) {
  if (isWatchingStreams.exchange(true)) return;
  struct sigaction action {};
  action.sa_handler = giveUpStalledStreams;
  action.sa_flags = SA_RESTART;
  ::sigaction(SIGALRM, &action, nullptr);
  const itimerval eachSecond{.it_interval = {1, 0}, .it_value = {seconds, 0}};
  ::setitimer(ITIMER_REAL, &eachSecond, nullptr);
}

}  // namespace jsb
