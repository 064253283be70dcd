#pragma once

#include "runtime/loopback/LoopbackServer.h"

namespace se {

/// The DevTools transport: the /json discovery pages, and a socket for one debugger.
class DebugServer : public jsb::LoopbackServer {
 public:
  /// `wake` is called on the server's thread when an event is waiting. Throws jsb::Error if it cannot listen.
  DebugServer(const std::string& address, std::uint32_t port, std::function<void()> wake);

  std::string url() const { return "ws://" + place(); }
  /// Waits for the write, since a test worker is killed as soon as its last file is done.
  void deliver(std::string message) { send(std::move(message)).wait(); }
};

}  // namespace se
