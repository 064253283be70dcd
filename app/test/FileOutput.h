#pragma once

#include <mutex>

#include "app/test/Job.h"
#include "host/Processes.h"

namespace jsb::test {

/// Sends what one test file logs to the runner, up to a limit. Any thread may use it.
class FileOutput {
 public:
  FileOutput(Worker& worker, bool isSilent) : _worker(worker), _isSilent(isSilent) {}

  void write(LogLevel level, std::string_view text) {
    const std::lock_guard lock(_mutex);
    if (_isSilent || _size > kLimit) return;
    const char* label = level == LogLevel::Error ? "error: " : level == LogLevel::Warning ? "warning: " : "";
    std::string line = concat(label, text, '\n');
    _size += line.size();
    if (_size > kLimit) line = concat("… (the output is cut at the limit of ", describeSize(kLimit), ")\n");
    _recent += line;
    _worker.send(kLoggedTextTag, line);
  }

  /// What has been written since the last call.
  std::string takeRecent() {
    const std::lock_guard lock(_mutex);
    return std::exchange(_recent, {});
  }

 private:
  static constexpr std::size_t kLimit = 1 << 20;

  Worker& _worker;
  const bool _isSilent;
  std::mutex _mutex;
  std::string _recent;
  std::size_t _size = 0;
};

}  // namespace jsb::test
