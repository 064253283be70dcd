#include "runtime/script/engine/FatalSignals.h"

#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

#include "runtime/base/Text.h"
#include "runtime/script/engine/V8Runtime.h"

namespace se {
namespace {

constexpr unsigned kSecondsForLastWords = 5;

std::string describeAbort() {
  const std::exception_ptr uncaught = std::current_exception();
  if (!uncaught) return "native code aborted (SIGABRT), as a failed assertion does";
  try {
    std::rethrow_exception(uncaught);
  } catch (const std::exception& error) {
    return jsb::concat("native code aborted (SIGABRT) over an exception that nothing caught: ", error.what());
  } catch (...) {
    return "native code aborted (SIGABRT) over an exception that nothing caught";
  }
}

std::string describeSignal(int number) {
  if (number == SIGABRT) return describeAbort();
  if (number == SIGTRAP || number == SIGILL) {
    return "the process trapped, as V8 does when it is out of memory for an array that is larger than the heap";
  }
  return jsb::concat("native code crashed (SIG", ::sigabbrev_np(number), ')');
}

void onFatalSignal(int number) {
  // The callback does ordinary work, which the crash may have left a lock in the way of. The alarm ends such a wait.
  std::signal(SIGALRM, SIG_DFL);
  ::alarm(kSecondsForLastWords);
  tellFatal(describeSignal(number));
  std::raise(number);
}

}  // namespace

void tellFatal(const std::string& message) {
  const V8Runtime* runtime = V8Runtime::find();
  if (runtime == nullptr) runtime = threads::findAny();
  runtime != nullptr && runtime->errors.onFatal ? runtime->errors.onFatal(message) : jsb::logError(message);
}

void hearFatalSignals() {
  struct sigaction action {};
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_ONSTACK);
  action.sa_handler = onFatalSignal;
  for (const int number : {SIGTRAP, SIGILL, SIGABRT}) ::sigaction(number, &action, nullptr);
#ifndef __SANITIZE_ADDRESS__  // The sanitizer says more about a crash than we can.
  static std::array<char, 512 << 10> stackAfterOverflow;
  const stack_t stack{.ss_sp = stackAfterOverflow.data(), .ss_flags = 0, .ss_size = stackAfterOverflow.size()};
  ::sigaltstack(&stack, nullptr);
  for (const int number : {SIGSEGV, SIGBUS, SIGFPE}) ::sigaction(number, &action, nullptr);
#endif
}

}  // namespace se
