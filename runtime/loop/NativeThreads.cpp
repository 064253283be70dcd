#include "runtime/loop/NativeThreads.h"

#include <jsb/Log.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <thread>
#include <utility>

#include "runtime/base/Text.h"
#include "runtime/base/ThreadName.h"

namespace jsb {
namespace {

constexpr const char* kThreadsFolder = "/proc/self/task/";

std::ifstream openThreadFile(pid_t thread, std::string_view name) {
  return std::ifstream(concat(kThreadsFolder, thread, '/', name));
}

/// The file gives the system call that the thread is blocked in, and its arguments. The fourth is a futex's timeout.
bool isBlockedForGood(pid_t thread) {
  long call = -1;
  std::string argument;
  openThreadFile(thread, "syscall") >> call >> argument >> argument >> argument >> argument;
  return call == SYS_futex && argument == "0x0";
}

}  // namespace

bool NativeThreads::isOwn(pid_t thread) {
  if (thread == ::gettid() || _own.contains(thread)) return true;
  std::string name;
  openThreadFile(thread, "comm") >> name;
  return (name.starts_with(kOwnThreadPrefix) || name.starts_with("V8")) && _own.insert(thread).second;
}

bool NativeThreads::scan() {
  std::map<pid_t, Stretch> earlier = std::exchange(_atWork, {});
  bool isAnyAwaited = false;
  std::error_code withoutProc;
  for (const auto& entry : std::filesystem::directory_iterator(kThreadsFolder, withoutProc)) {
    const pid_t thread = std::stoi(entry.path().filename());
    if (isOwn(thread) || isBlockedForGood(thread)) continue;
    Stretch& stretch = _atWork[thread] = earlier[thread];
    if (std::chrono::steady_clock::now() - stretch.start < kPatience) {
      isAnyAwaited = true;
    } else if (!std::exchange(stretch.isOverdue, true)) {
      logWarning(concat("a thread of native code is still at work after ", kPatience.count(),
                        " s, so the clock goes on without it; TaskQueue::reserve makes it wait for an answer"));
    }
  }
  return isAnyAwaited;
}

// One thread may wake another that the first scan has already passed.
bool NativeThreads::isAnyAtWork() {
  const bool isAnyFound = scan();
  return isAnyFound || scan();
}

void NativeThreads::waitUntilIdle(const std::function<bool()>& shouldStop) {
  while (isAnyAtWork() && !shouldStop()) std::this_thread::sleep_for(std::chrono::microseconds(500));
}

}  // namespace jsb
