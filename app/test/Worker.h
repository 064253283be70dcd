#pragma once

#include <sys/types.h>

#include <functional>
#include <memory>

#include "app/test/Channel.h"

namespace jsb::test {

/// A forked process, killed when this object goes or the runner dies.
class Worker {
 public:
  using Main = std::function<void(Channel&)>;

  /// The child runs `main` and exits. The calling process must have no other thread, so it must not have started V8.
  static std::unique_ptr<Worker> start(const Main& main);

  Worker(pid_t pid, UniqueFd socket, UniqueFd bell) : _pid(pid), _channel(std::move(socket), std::move(bell)) {}
  ~Worker() { stop(); }
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  Channel& channel() { return _channel; }

  /// Kills it if it still runs. Returns how it ended, such as "Segmentation fault".
  std::string stop();

 private:
  pid_t _pid;
  Channel _channel;
};

}  // namespace jsb::test
