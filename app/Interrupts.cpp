#include "app/Interrupts.h"

#include <atomic>
#include <csignal>

namespace jsb {
namespace {

std::atomic<int> notedSignal = 0;

}  // namespace

void deferInterrupts() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    struct sigaction action {};
    ::sigaction(number, nullptr, &action);
    if (action.sa_handler == SIG_IGN && number == SIGHUP) continue;  // Under nohup.
    action.sa_handler = [](int caught) { notedSignal = caught; };
    // A closed pipe signals again at every write.
    action.sa_flags = number == SIGPIPE ? 0 : static_cast<int>(SA_RESETHAND);
    ::sigaction(number, &action, nullptr);
  }
}

int pendingInterrupt() { return notedSignal; }

void endIfInterrupted() {
  if (notedSignal == 0) return;
  std::signal(notedSignal, SIG_DFL);
  std::raise(notedSignal);
}

}  // namespace jsb
