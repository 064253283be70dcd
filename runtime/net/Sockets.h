#pragma once

#include <chrono>
#include <memory>

#include "runtime/net/Network.h"

namespace jsb {

/// The largest message of a WebSocket, in either direction, and the most that may wait to be sent.
constexpr std::uint64_t kMaxSocketMessageBytes = 64 * kMiB;

/// WebSocket clients, to the hosts that a network allows. They have no thread: they work only while `poll` runs, and
/// all end with this object.
class Sockets {
 public:
  struct Event {
    /// Each socket ends with one Closed or one Failed.
    enum class Kind { Opened, Text, Bytes, Closed, Failed };

    int socket;
    Kind kind;
    /// The chosen protocol, the message, the peer's reason, or the cause of the failure.
    std::string data = {};
    int closeCode = 0;
    bool wasOpen = false;
  };

  /// A message that is longer than `longestFrame` is sent in pieces, unless that is 0.
  Sockets(Network& network, std::size_t longestFrame);
  ~Sockets();

  /// `protocols` are separated by commas. `authorities` is PEM text to trust in place of the system's.
  int open(const std::string& url, const std::string& protocols, const std::string& authorities);
  void send(int socket, std::string data, bool isText);
  /// What has been sent goes out first.
  void close(int socket, int code, const std::string& reason);
  std::size_t bufferedAmount(int socket) const;

  bool isEmpty() const;
  /// Whether one is opening or closing, which always comes to an end.
  bool isHandshaking() const;
  /// Works until there is an event, but for no longer than `patience`.
  std::vector<Event> poll(std::chrono::microseconds patience);

 private:
  struct State;
  std::unique_ptr<State> _state;
};

}  // namespace jsb
