#include "runtime/loopback/LoopbackServer.h"

#include <jsb/Error.h>

#include <utility>  // Boost 1.74 uses std::exchange without it.

#include <atomic>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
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

namespace jsb {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::system::error_code;

/// Past this, a client is not read from until some have been taken.
constexpr std::size_t kMostWaitingEvents = 1024;
/// Past this, the oldest connection that is not the client's is closed, so that idle ones cannot use up the files.
constexpr std::size_t kMostVisitors = 64;
constexpr std::chrono::milliseconds kPauseBeforeRetry(20);

struct Peer {
  struct Outgoing {
    std::string bytes;
    std::promise<void> written;
  };

  explicit Peer(tcp::socket socket) : stream(std::move(socket)) {}

  std::string header(http::field name) const { return std::string(request[name]); }
  void close() {
    error_code ignored;
    stream.next_layer().close(ignored);
  }

  websocket::stream<tcp::socket, false> stream;
  boost::beast::flat_buffer buffer;
  http::request<http::empty_body> request;
  http::response<http::string_body> response;
  std::deque<Outgoing> outgoing;
};
using PeerPointer = std::shared_ptr<Peer>;

std::string randomSecret() {
  std::random_device random;
  return concat(random(), '-', random(), '-', random(), '-', random());
}

std::string authorityOf(const tcp::endpoint& endpoint) {
  const std::string address = endpoint.address().to_string();
  return concat(endpoint.address().is_v6() ? '[' + address + ']' : address, ':', endpoint.port());
}

/// A forwarded port has another number.
std::string withoutPort(std::string host) {
  const std::size_t colon = host.rfind(':');
  return colon == std::string::npos || host.ends_with(']') ? host : host.erase(colon);
}

}  // namespace

class LoopbackServer::Service {
 public:
  explicit Service(Options options)
      : _options(std::move(options)),
        _acceptor(_io, {asio::ip::make_address(_options.address), static_cast<std::uint16_t>(_options.port)}) {
    place = concat(authorityOf(_acceptor.local_endpoint()), '/', _secret);
    accept();
    _thread = std::thread([this] {
      const auto keptBusy = asio::make_work_guard(_io);
      _io.run();
    });
    markAsOwn(_thread);
  }

  ~Service() {
    asio::post(_io, [this] { _io.stop(); });
    _thread.join();
  }

  std::future<void> send(std::string bytes) {
    Peer::Outgoing message{std::move(bytes), {}};
    std::future<void> written = message.written.get_future();
    asio::post(_io, [this, addressee = _clientsHeardOf.load(), message = std::move(message)]() mutable {
      if (!_client || addressee != _clientCount) return message.written.set_value();
      _client->outgoing.push_back(std::move(message));
      if (_client->outgoing.size() == 1) write(_client);
    });
    return written;
  }

  std::optional<Event> nextEvent(std::chrono::milliseconds patience) {
    std::unique_lock lock(_mutex);
    if (patience.count() > 0) _arrived.wait_for(lock, patience, [this] { return !_events.empty(); });
    if (_events.empty()) return std::nullopt;
    Event event = std::move(_events.front());
    _events.pop_front();
    if (event.kind == Event::Kind::Connected) ++_clientsHeardOf;
    return event;
  }

  std::string place;

 private:
  void retrySoon(std::function<void()> action) {
    const auto timer = std::make_shared<asio::steady_timer>(_io, kPauseBeforeRetry);
    timer->async_wait([timer, action = std::move(action)](error_code) { action(); });
  }

  void accept() {
    _acceptor.async_accept([this](error_code error, tcp::socket socket) {
      if (error) return retrySoon([this] { accept(); });
      socket.set_option(tcp::no_delay(true), error);
      const auto peer = std::make_shared<Peer>(std::move(socket));
      admit(peer);
      http::async_read(peer->stream.next_layer(), peer->buffer, peer->request,
                       [this, peer](error_code failure, std::size_t) {
                         if (!failure) route(peer);
                       });
      accept();
    });
  }

  void admit(const PeerPointer& peer) {
    std::erase_if(_visitors, [this](const auto& each) { return each.expired() || each.lock() == _client; });
    _visitors.push_back(peer);
    if (_visitors.size() <= kMostVisitors) return;
    _visitors.front().lock()->close();
    _visitors.pop_front();
  }

  /// Only localhost and the address that the client really reached, so that a rebound DNS name gets nothing.
  bool isForeign(const Peer& peer, const std::string& authority) const {
    const std::string host = peer.header(http::field::host);
    const std::string origin = peer.header(http::field::origin);
    return (withoutPort(host) != "localhost" && withoutPort(host) != withoutPort(authority)) ||
           (!origin.empty() && origin != "http://" + host && origin != _options.trustedOrigin);
  }

  void route(const PeerPointer& peer) {
    const std::string target(peer->request.target());
    error_code error;
    const Request request{target.substr(0, target.find('?')),
                          authorityOf(peer->stream.next_layer().local_endpoint(error)), _secret};
    if (isForeign(*peer, request.authority))
      return refuse(peer, http::status::forbidden, "foreign Host or Origin header");
    if (request.path != '/' + _secret || !websocket::is_upgrade(peer->request)) {
      const std::optional<Page> page = _options.findPage(request);
      return page ? reply(peer, http::status::ok, *page) : refuse(peer, http::status::not_found, "not found");
    }
    if (_client && !_options.letsNewestIn) return refuse(peer, http::status::conflict, "a client is attached already");

    peer->stream.accept(peer->request, error);
    if (error) return;
    peer->buffer.clear();
    peer->stream.read_message_max(_options.mostMessageBytes);
    peer->stream.binary(_options.sendsBinary);
    peer->stream.auto_fragment(false);
    dropClient();
    _client = peer;
    ++_clientCount;
    publish({Event::Kind::Connected});
    receive(peer);
  }

  static void refuse(const PeerPointer& peer, http::status status, std::string_view reason) {
    reply(peer, status, {"application/json", concat(R"({"error":")", reason, R"("})")});
  }

  static void reply(const PeerPointer& peer, http::status status, const Page& page) {
    auto& response = peer->response = {status, peer->request.version(), page.body};
    response.set(http::field::content_type, page.contentType + "; charset=UTF-8");
    response.set(http::field::cache_control, "no-store");
    response.set(http::field::x_frame_options, "DENY");
    response.keep_alive(false);
    response.prepare_payload();
    http::async_write(peer->stream.next_layer(), response, [peer](error_code, std::size_t) {});
  }

  /// The pending read reports a lost connection.
  static void write(const PeerPointer& peer) {
    peer->stream.async_write(asio::buffer(peer->outgoing.front().bytes), [peer](error_code, std::size_t) {
      peer->outgoing.front().written.set_value();
      peer->outgoing.pop_front();
      if (!peer->outgoing.empty()) write(peer);
    });
  }

  void receive(const PeerPointer& peer) {
    if (peer != _client) return;
    if (isBacklogged()) return retrySoon([this, peer] { receive(peer); });
    peer->stream.async_read(peer->buffer, [this, peer](error_code error, std::size_t size) {
      if (peer != _client) return;
      if (error) return dropClient();
      publish({Event::Kind::Message, {static_cast<const char*>(peer->buffer.data().data()), size}});
      peer->buffer.clear();
      receive(peer);
    });
  }

  void dropClient() {
    if (!_client) return;
    std::exchange(_client, nullptr)->close();
    publish({Event::Kind::Disconnected});
  }

  bool isBacklogged() {
    const std::lock_guard lock(_mutex);
    return _events.size() >= kMostWaitingEvents;
  }

  void publish(Event event) {
    {
      const std::lock_guard lock(_mutex);
      _events.push_back(std::move(event));
    }
    _arrived.notify_one();
    _options.wake();
  }

  const Options _options;
  asio::io_context _io;
  tcp::acceptor _acceptor;
  const std::string _secret = randomSecret();
  std::deque<std::weak_ptr<Peer>> _visitors;
  PeerPointer _client;
  std::size_t _clientCount = 0;
  std::atomic<std::size_t> _clientsHeardOf = 0;
  std::mutex _mutex;
  std::condition_variable _arrived;
  std::deque<Event> _events;
  std::thread _thread;
};

LoopbackServer::LoopbackServer(Options options) {
  const std::string failure = concat(options.name, " cannot listen on ", options.address, ':', options.port, ": ");
  if (options.port > UINT16_MAX) throw Error(failure + "there is no such port");
  try {
    _service = std::make_unique<Service>(std::move(options));
  } catch (const boost::system::system_error& error) {
    throw Error(failure + error.code().message());
  }
}

LoopbackServer::~LoopbackServer() = default;

const std::string& LoopbackServer::place() const { return _service->place; }

std::optional<LoopbackServer::Event> LoopbackServer::nextEvent(std::chrono::milliseconds patience) {
  return _service->nextEvent(patience);
}

std::future<void> LoopbackServer::send(std::string message) { return _service->send(std::move(message)); }

}  // namespace jsb
