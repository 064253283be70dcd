#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <string>

namespace jsb {

/// Serves a few pages and one WebSocket client at a time, on a thread of its own. The socket is at an unguessable path,
/// and a request with a foreign Host or Origin header is refused, so other web pages cannot reach it.
class LoopbackServer {
 public:
  struct Page {
    std::string contentType;
    std::string body;
  };

  struct Request {
    /// Without its query.
    std::string path;
    /// The address and port that the client reached.
    std::string authority;
    /// The socket's path is a slash and this.
    std::string secret;
  };

  struct Event {
    enum class Kind { Connected, Message, Disconnected };
    Kind kind;
    std::string text = {};
  };

  /// Its functions are called on the server's thread.
  struct Options {
    /// Who listens, for the message of a failure.
    std::string name;
    std::string address = "127.0.0.1";
    /// 0 for any that is free.
    std::uint32_t port = 0;
    std::function<std::optional<Page>(const Request&)> findPage;
    /// Hears that an event is waiting.
    std::function<void()> wake = [] {};
    /// One that is let in besides the server's own.
    std::string trustedOrigin = {};
    /// Whether a second client takes the place of the first. Otherwise it is refused.
    bool letsNewestIn = false;
    bool sendsBinary = false;
    /// A client that sends a longer one is cut off.
    std::size_t mostMessageBytes = 16 << 20;
  };

  /// Throws jsb::Error if it cannot listen.
  explicit LoopbackServer(Options options);
  ~LoopbackServer();

  /// "ADDRESS:PORT/SECRET".
  const std::string& place() const;
  std::optional<Event> nextEvent(std::chrono::milliseconds patience);
  /// To the client that `nextEvent` last told of. The result is ready once the message is written, or that has gone.
  std::future<void> send(std::string message);

 private:
  class Service;
  std::unique_ptr<Service> _service;
};

}  // namespace jsb
