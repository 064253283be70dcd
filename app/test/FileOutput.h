#pragma once

#include <jsb/Log.h>

#include <mutex>

#include "app/test/Channel.h"

namespace jsb::test {

/// Sends what one test file logs to the runner, up to a limit.
class FileOutput {
 public:
  FileOutput(Channel& channel, bool isSilent) : _channel(channel), _isSilent(isSilent) {}

  /// Safe from any thread.
  void write(LogLevel level, std::string_view text);
  /// What has been written since the last call.
  std::string takeRecent();

 private:
  std::string _recent;
  Channel& _channel;
  const bool _isSilent;
  std::mutex _mutex;
  std::size_t _size = 0;
};

}  // namespace jsb::test
