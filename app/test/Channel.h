#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "app/test/Messages.h"
#include "runtime/base/File.h"

namespace jsb::test {

/// One end of a socket from a worker to the runner. Both are the same program, so numbers travel as they lie in
/// memory. Any thread may write to it.
///
/// A worker sends before each step, so that a crash loses nothing. Waking the runner that often would take the core
/// from a worker, so the runner sleeps on a bell that both ends share.
class Channel {
 public:
  Channel(UniqueFd socket, UniqueFd bell) : _socket(std::move(socket)), _bell(std::move(bell)) {}

  /// For poll(): the socket to hear of its closing, and the bell, which is an eventfd.
  int socket() const { return _socket.get(); }
  int bell() const { return _bell.get(); }

  /// Keeps a message back until the next send().
  void queue(Message message);
  /// Rings only if the socket is full. Does nothing if the other side has gone.
  void send(Message message);
  void ring() const;

  /// Takes in the bytes that have arrived, and silences the bell. False once the other side has gone.
  bool collect();
  /// The next message that has arrived whole.
  std::optional<Message> next();

 private:
  UniqueFd _socket;
  UniqueFd _bell;
  std::mutex _writing;
  std::string _outgoing;
  std::string _incoming;
  std::size_t _consumed = 0;
};

}  // namespace jsb::test
