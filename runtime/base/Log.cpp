#include <jsb/Log.h>

#include <mutex>
#include <utility>

#include "runtime/base/Terminal.h"

namespace jsb {
namespace {

std::recursive_mutex sinkMutex;
LogSink currentSink;

}  // namespace

LogSink setLogSink(LogSink sink) {
  const std::lock_guard lock(sinkMutex);
  return std::exchange(currentSink, std::move(sink));
}

void log(LogLevel level, std::string_view message) {
  const std::lock_guard lock(sinkMutex);
  if (currentSink) {
    currentSink(level, message);
  } else {
    printLog(level, message);
  }
}

}  // namespace jsb
