#include "runtime/script/debug/DebugServer.h"

#include <jsb/Error.h>

#include <utility>  // Boost 1.74 uses std::exchange without it.

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/use_future.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <random>
#include <thread>

#include "runtime/base/Text.h"

#include "runtime/base/ThreadName.h"

namespace se {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::system::error_code;
using jsb::concat;

struct Peer {
  explicit Peer(tcp::socket socket) : stream(std::move(socket)) {}

  websocket::stream<tcp::socket, false> stream;
  boost::beast::flat_buffer buffer;
  http::request<http::empty_body> request;
};
using PeerPointer = std::shared_ptr<Peer>;

/// Unguessable, so that only a client that may read /json finds the WebSocket.
std::string randomTarget() {
  std::random_device random;
  return concat(random(), '-', random(), '-', random(), '-', random());
}

}  // namespace

class DebugServer::Service {
 public:
  Service(const std::string& address, std::uint16_t port, std::function<void()> wake)
      : _acceptor(_io, {asio::ip::make_address(address), port}), _wake(std::move(wake)) {
    url = concat("ws://", authorityOf(_acceptor.local_endpoint()), '/', _target);
    accept();
    _thread = std::thread([this] {
      const auto keptBusy = asio::make_work_guard(_io);
      _io.run();
    });
    jsb::markAsOwn(_thread);
  }

  ~Service() {
    asio::post(_io, [this] { _io.stop(); });
    _thread.join();
  }

  /// Waits for the write, since a test worker is killed as soon as its last file is done.
  void send(const std::string& message) {
    const auto write = [&] {
      error_code ignored;  // The pending read reports a lost connection.
      if (_debugger) _debugger->stream.write(asio::buffer(message), ignored);
    };
    asio::post(_io, asio::use_future(write)).wait();
  }

  std::optional<Event> nextEvent(std::chrono::milliseconds patience) {
    std::unique_lock lock(_mutex);
    if (patience.count() > 0) _arrived.wait_for(lock, patience, [this] { return !_events.empty(); });
    if (_events.empty()) return std::nullopt;
    Event event = std::move(_events.front());
    _events.pop_front();
    return event;
  }

  std::string url;

 private:
  static std::string authorityOf(const tcp::endpoint& endpoint) {
    const std::string address = endpoint.address().to_string();
    return concat(endpoint.address().is_v6() ? '[' + address + ']' : address, ':', endpoint.port());
  }

  /// Only localhost and the address that the client really reached, so that a rebound DNS name gets nothing.
  static bool isOwnHost(Peer& peer) {
    const auto withoutPort = [](std::string host) {
      const std::size_t colon = host.rfind(':');
      return colon == std::string::npos || host.ends_with(']') ? host : host.erase(colon);
    };
    error_code ignored;
    const std::string host = withoutPort(std::string(peer.request[http::field::host]));
    return host == "localhost" || host == withoutPort(authorityOf(peer.stream.next_layer().local_endpoint(ignored)));
  }

  void accept() {
    _acceptor.async_accept([this](error_code error, tcp::socket socket) {
      if (error) return;
      socket.set_option(tcp::no_delay(true), error);
      const auto peer = std::make_shared<Peer>(std::move(socket));
      http::async_read(peer->stream.next_layer(), peer->buffer, peer->request,
                       [this, peer](error_code failure, std::size_t) {
                         if (!failure) route(peer);
                       });
      accept();
    });
  }

  void route(const PeerPointer& peer) {
    std::string_view path(peer->request.target().data(), peer->request.target().size());
    path = path.substr(0, path.find('?'));
    if (!isOwnHost(*peer)) return reply(*peer, http::status::forbidden, R"({"error":"foreign Host header"})");
    if (path == "/json" || path == "/json/list") return reply(*peer, http::status::ok, targetList(*peer));
    if (path == "/json/version") return reply(*peer, http::status::ok, R"({"Browser":"jsb","Protocol-Version":"1.3"})");
    if (path != '/' + _target || !websocket::is_upgrade(peer->request)) {
      return reply(*peer, http::status::not_found, R"({"error":"not found"})");
    }
    if (_debugger) return reply(*peer, http::status::conflict, R"({"error":"a debugger is attached already"})");

    error_code error;
    peer->stream.accept(peer->request, error);
    if (error) return;
    peer->buffer.clear();
    _debugger = peer;
    publish({Event::Kind::Connected});
    receive();
  }

  std::string targetList(Peer& peer) const {
    error_code ignored;
    const std::string place = concat(authorityOf(peer.stream.next_layer().local_endpoint(ignored)), '/', _target);
    return concat(R"([{"id":")", _target, R"(","type":"node","title":"jsb","description":"jsb","url":"file://",)",
                  R"("devtoolsFrontendUrl":"devtools://devtools/bundled/js_app.html?v8only=true&ws=)", place,
                  R"(","webSocketDebuggerUrl":"ws://)", place, R"("}])");
  }

  static void reply(Peer& peer, http::status status, std::string json) {
    http::response<http::string_body> response(status, peer.request.version(), std::move(json));
    response.set(http::field::content_type, "application/json; charset=UTF-8");
    response.keep_alive(false);
    response.prepare_payload();
    error_code ignored;
    http::write(peer.stream.next_layer(), response, ignored);
  }

  void receive() {
    _debugger->stream.async_read(_debugger->buffer, [this, peer = _debugger](error_code error, std::size_t size) {
      if (error) {
        _debugger.reset();
        return publish({Event::Kind::Disconnected});
      }
      publish({Event::Kind::Message, {static_cast<const char*>(peer->buffer.data().data()), size}});
      peer->buffer.clear();
      receive();
    });
  }

  void publish(Event event) {
    {
      const std::lock_guard lock(_mutex);
      _events.push_back(std::move(event));
    }
    _arrived.notify_one();
    _wake();
  }

  asio::io_context _io;
  tcp::acceptor _acceptor;
  std::function<void()> _wake;
  const std::string _target = randomTarget();
  PeerPointer _debugger;
  std::mutex _mutex;
  std::condition_variable _arrived;
  std::deque<Event> _events;
  std::thread _thread;
};

DebugServer::DebugServer(const std::string& address, std::uint32_t port, std::function<void()> wake) {
  const std::string failure = concat("the debugger cannot listen on ", address, ':', port, ": ");
  if (port > UINT16_MAX) throw jsb::Error(failure + "there is no such port");
  try {
    _service = std::make_unique<Service>(address, static_cast<std::uint16_t>(port), std::move(wake));
  } catch (const boost::system::system_error& error) {
    throw jsb::Error(failure + error.code().message());
  }
}

DebugServer::~DebugServer() = default;

const std::string& DebugServer::url() const { return _service->url; }

std::optional<DebugServer::Event> DebugServer::nextEvent(std::chrono::milliseconds patience) {
  return _service->nextEvent(patience);
}

void DebugServer::send(const std::string& message) { _service->send(message); }

}  // namespace se
