#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "app/test/Messages.h"
#include "runtime/base/File.h"

namespace jsb::test {

/// One end of a socket between the runner and a worker. Both are the same program, so numbers travel as they lie in
/// memory. Any thread may write to it.
class Channel {
 public:
  explicit Channel(UniqueFd socket) : _socket(std::move(socket)) {}

  int fd() const { return _socket.get(); }

  /// Keeps a message back until the next send(), which saves waking the other side.
  void queue(Message message);
  /// Does nothing if the other side has gone: receive() reports that.
  void send(Message message);

  /// Waits for more bytes. False once the other side has gone.
  bool receive();
  /// The next message that has arrived whole.
  std::optional<Message> next();

 private:
  UniqueFd _socket;
  std::mutex _writing;
  std::string _outgoing;
  std::string _incoming;
  std::size_t _consumed = 0;
};

}  // namespace jsb::test
