#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace se {

/// The DevTools transport: the /json discovery pages and one WebSocket client at a time, on a thread of its own.
/// A request with a foreign Host header is refused, which keeps web pages from reaching it.
class DebugServer {
 public:
  struct Event {
    enum class Kind { Connected, Message, Disconnected };
    Kind kind;
    std::string text = {};
  };

  /// `wake` is called on the server's thread when an event is waiting. Throws jsb::Error if it cannot listen.
  DebugServer(const std::string& address, std::uint32_t port, std::function<void()> wake);
  /// Sends what is queued, then closes.
  ~DebugServer();

  const std::string& url() const;
  std::optional<Event> nextEvent(std::chrono::milliseconds patience);
  void send(const std::string& message);

 private:
  class Service;
  std::unique_ptr<Service> _service;
};

}  // namespace se
