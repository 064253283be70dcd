#include "app/cli/Signals.h"

#include <sys/resource.h>

#include <atomic>
#include <csignal>
#include <ctime>

#include "app/cli/Streams.h"
#include "host/Interrupts.h"

namespace jsb {
namespace {

std::atomic<std::int64_t> notedAtMs = 0;

void noteSignal(int number) {
  // `timeout` signals the process and then its group, so two may come for one request.
  constexpr std::int64_t kSameRequestMs = 500;
  timespec now{};
  ::clock_gettime(CLOCK_MONOTONIC, &now);
  const std::int64_t nowMs = now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
  if (int none = 0; notedSignal.compare_exchange_strong(none, number)) {
    notedAtMs = nowMs;
    giveUpStalledStreamsAfter(1);
  } else if (number == SIGINT && notedAtMs != 0 && nowMs - notedAtMs > kSameRequestMs) {
    std::signal(number, SIG_DFL);
    std::raise(number);
  }
}

/// `ulimit -t` sets both limits alike, and the hard one kills with no warning.
void askForWarningOfProcessorLimit() {
  rlimit limit{};
  if (::getrlimit(RLIMIT_CPU, &limit) != 0 || limit.rlim_max == RLIM_INFINITY) return;
  if (limit.rlim_cur == limit.rlim_max && limit.rlim_cur > 1) --limit.rlim_cur;
  ::setrlimit(RLIMIT_CPU, &limit);
}

}  // namespace

void deferInterrupts() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXCPU}) {
    struct sigaction action {};
    ::sigaction(number, nullptr, &action);
    if (action.sa_handler == SIG_IGN && number == SIGHUP) continue;  // Under nohup.
    action.sa_handler = noteSignal;
    action.sa_flags = 0;
    ::sigaction(number, &action, nullptr);
  }
  askForWarningOfProcessorLimit();
  std::signal(SIGCHLD, SIG_DFL);  // Were it ignored, as a parent may leave it, no child's status could be read.
}

void endIfInterrupted() {
  if (notedSignal == 0) return;
  std::signal(notedSignal, SIG_DFL);
  std::raise(notedSignal);
}

}  // namespace jsb
