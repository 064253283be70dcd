#include "runtime/net/Sockets.h"

#include <boost/asio/ssl.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/ssl.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <deque>
#include <map>

#include "runtime/base/Text.h"
#include "runtime/net/Url.h"

namespace jsb {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using SocketEvent = Sockets::Event;

constexpr std::chrono::seconds kHandshakePatience(10);
constexpr std::size_t kLongestCloseReason = 123;
constexpr int kMostStepsInPoll = 1000;

/// It is cut between characters, since a peer must refuse a reason that is not UTF-8.
std::string cutToCloseReason(const std::string& text) {
  std::size_t length = std::min(text.size(), kLongestCloseReason);
  while (length > 0 && (text[length] & 0xC0) == 0x80) --length;
  return text.substr(0, length);
}

/// What Sockets needs of a client, whether it has TLS or not.
class SocketClient {
 public:
  SocketClient(int id, std::vector<SocketEvent>& events) : _id(id), _events(events) {}
  virtual ~SocketClient() = default;

  virtual void send(std::string data, bool isText) = 0;
  virtual void close(int code, const std::string& reason) = 0;

  bool isHandshaking() const { return !isOver && (!_isOpen || _isClosing); }

  std::size_t unsentBytes = 0;
  bool isOver = false;

 protected:
  void tell(SocketEvent::Kind kind, std::string data, int closeCode = 0) {
    if (!isOver) _events.push_back({_id, kind, std::move(data), closeCode, _isOpen});
    isOver |= kind == SocketEvent::Kind::Closed || kind == SocketEvent::Kind::Failed;
  }

  bool _isOpen = false;
  bool _isClosing = false;

 private:
  int _id;
  std::vector<SocketEvent>& _events;
};

template <class Layer>
class BeastClient final : public SocketClient, public std::enable_shared_from_this<BeastClient<Layer>> {
  static constexpr bool kHasTls = !std::is_same_v<Layer, beast::tcp_stream>;
  using Kind = SocketEvent::Kind;

 public:
  template <class... LayerArguments>
  BeastClient(int id, std::vector<SocketEvent>& events, Url url, LayerArguments&... arguments)
      : SocketClient(id, events), _url(std::move(url)), _stream(arguments...) {}

  void start(const std::string& protocols, std::size_t longestFrame) {
    _stream.auto_fragment(longestFrame > 0);
    if (longestFrame > 0) _stream.write_buffer_bytes(longestFrame);
    _stream.read_message_max(kMaxSocketMessageBytes);
    _stream.set_option(
        beast::websocket::stream_base::timeout{kHandshakePatience, beast::websocket::stream_base::none(), false});
    const std::string origin = concat(_url.scheme, "://", authority());
    _stream.set_option(
        beast::websocket::stream_base::decorator([protocols, origin](beast::websocket::request_type& request) {
          request.set(beast::http::field::origin, origin);
          request.set(beast::http::field::user_agent, kUserAgent);
          if (!protocols.empty()) request.set(beast::http::field::sec_websocket_protocol, protocols);
        }));
    // An asynchronous lookup would start a thread.
    beast::error_code error;
    const auto addresses =
        asio::ip::tcp::resolver(_stream.get_executor()).resolve(bareHost(), std::to_string(_url.port()), error);
    if (error) return fail(error.message());
    tcp().expires_after(kHandshakePatience);
    tcp().async_connect(addresses, then(&BeastClient::secure));
  }

  void send(std::string data, bool isText) override {
    unsentBytes += data.size();
    if (unsentBytes > kMaxSocketMessageBytes) {
      return fail(concat("more than the limit of ", describeSize(kMaxSocketMessageBytes), " is waiting to be sent"));
    }
    _outbox.emplace_back(std::move(data), isText);
    if (_outbox.size() == 1) writeNext();
  }

  void close(int code, const std::string& reason) override {
    if (std::exchange(_isClosing, true)) return;
    if (!_isOpen) return fail("it was closed while it was connecting");
    // A frame cannot carry the code 1005, which stands for none.
    const bool hasCode = code != beast::websocket::close_code::no_status;
    _farewell = {static_cast<beast::websocket::close_code>(hasCode ? code : 1000), cutToCloseReason(reason)};
    if (_outbox.empty()) writeNext();
  }

 private:
  beast::tcp_stream& tcp() { return beast::get_lowest_layer(_stream); }
  std::string authority() const { return _url.explicitPort ? _url.hostAndPort() : _url.host; }
  std::string bareHost() const {
    return _url.host.starts_with('[') ? _url.host.substr(1, _url.host.size() - 2) : _url.host;
  }

  /// A completion that takes the next step, unless the last one has ended the socket.
  auto then(void (BeastClient::*step)()) {
    return [self = this->shared_from_this(), step](beast::error_code error, auto&&...) {
      if (!error && !self->isOver) return ((*self).*step)();
      const beast::websocket::close_reason& peer = self->_stream.reason();
      const bool isClean = error == beast::websocket::error::closed || peer.code != beast::websocket::close_code::none;
      if (!isClean && !(self->_isClosing && error == asio::error::operation_aborted))
        return self->fail(error.message());
      if (isClean) self->tellClosed();
    };
  }

  void fail(const std::string& cause) {
    tell(Kind::Failed, cause);
    tcp().close();
  }

  void tellClosed() {
    const beast::websocket::close_reason& peer = _stream.reason();
    const bool hasCode = peer.code != beast::websocket::close_code::none;
    tell(Kind::Closed, std::string(peer.reason.data(), peer.reason.size()), hasCode ? peer.code : 1005);
    tcp().close();
  }

  void secure() {
    beast::error_code ignored;
    tcp().socket().set_option(asio::ip::tcp::no_delay(true), ignored);
    if constexpr (kHasTls) {
      Layer& tls = _stream.next_layer();
      SSL_set_tlsext_host_name(tls.native_handle(), bareHost().c_str());
      tls.set_verify_mode(asio::ssl::verify_peer);
      tls.set_verify_callback(asio::ssl::host_name_verification(bareHost()));
      tls.async_handshake(asio::ssl::stream_base::client, then(&BeastClient::upgrade));
    } else {
      upgrade();
    }
  }

  void upgrade() {
    tcp().expires_never();
    _stream.async_handshake(_response, authority(), _url.path + _url.query, then(&BeastClient::opened));
  }

  void opened() {
    _isOpen = true;
    tell(Kind::Opened, std::string(_response[beast::http::field::sec_websocket_protocol]));
    _stream.async_read(_inbox, then(&BeastClient::received));
  }

  void received() {
    tell(_stream.got_text() ? Kind::Text : Kind::Bytes, beast::buffers_to_string(_inbox.data()));
    _inbox.clear();
    _stream.async_read(_inbox, then(&BeastClient::received));
  }

  void writeNext() {
    if (!_outbox.empty()) {
      _stream.text(_outbox.front().second);
      _stream.async_write(asio::buffer(_outbox.front().first), then(&BeastClient::written));
    } else if (_isClosing) {
      _stream.async_close(_farewell, then(&BeastClient::tellClosed));
    }
  }

  void written() {
    unsentBytes -= _outbox.front().first.size();
    _outbox.pop_front();
    writeNext();
  }

  Url _url;
  beast::websocket::stream<Layer, false> _stream;
  beast::websocket::response_type _response;
  beast::flat_buffer _inbox;
  /// Each message, and whether it is text.
  std::deque<std::pair<std::string, bool>> _outbox;
  beast::websocket::close_reason _farewell;
};

asio::ssl::context makeTlsContext(const std::string& authorities) {
  asio::ssl::context tls(asio::ssl::context::tls_client);
  if (!authorities.empty()) {
    tls.add_certificate_authority(asio::buffer(authorities));
  } else if (const char* file = trustedAuthoritiesFile()) {
    tls.load_verify_file(file);
  }
  return tls;
}

}  // namespace

struct Sockets::State {
  State(Network& outside, std::size_t frame) : network(outside), longestFrame(frame) {}

  template <class Layer, class... LayerArguments>
  void start(const Url& url, const std::string& protocols, LayerArguments&... arguments) {
    const auto client = std::make_shared<BeastClient<Layer>>(lastId, events, url, io, arguments...);
    clients[lastId] = client;
    client->start(protocols, longestFrame);
  }

  Network& network;
  std::size_t longestFrame;
  std::vector<Event> events;
  asio::io_context io{1};
  std::map<int, std::shared_ptr<SocketClient>> clients;
  int lastId = 0;
};

Sockets::Sockets(Network& network, std::size_t longestFrame) : _state(std::make_unique<State>(network, longestFrame)) {}

Sockets::~Sockets() = default;

int Sockets::open(const std::string& url, const std::string& protocols, const std::string& authorities) {
  const int id = ++_state->lastId;
  try {
    const auto parsed = url.starts_with("ws") ? Url::parse("http" + url.substr(2)) : std::nullopt;
    if (!parsed || !isHeaderValue(protocols)) {
      throw TransferError(TransferError::Kind::BadRequest,
                          concat("'", url, "' is not a ws or wss URL with plain protocols"));
    }
    _state->network.checkAllowed(*parsed, Restriction::Kind::SocketHost);
    if (parsed->scheme == "https") {
      asio::ssl::context tls = makeTlsContext(authorities);
      _state->start<beast::ssl_stream<beast::tcp_stream>>(*parsed, protocols, tls);
    } else {
      _state->start<beast::tcp_stream>(*parsed, protocols);
    }
  } catch (const TransferError& refusal) {
    _state->network.explainRefusal(refusal);
    _state->events.push_back({id, Event::Kind::Failed, refusal.what()});
  } catch (const boost::system::system_error& failure) {
    _state->events.push_back({id, Event::Kind::Failed, failure.what()});
  }
  return id;
}

void Sockets::send(int socket, std::string data, bool isText) {
  if (const auto client = _state->clients.find(socket); client != _state->clients.end())
    client->second->send(std::move(data), isText);
}

void Sockets::close(int socket, int code, const std::string& reason) {
  if (const auto client = _state->clients.find(socket); client != _state->clients.end())
    client->second->close(code, reason);
}

std::size_t Sockets::bufferedAmount(int socket) const {
  return _state->clients.contains(socket) ? _state->clients.at(socket)->unsentBytes : 0;
}

bool Sockets::isEmpty() const { return _state->clients.empty() && _state->events.empty(); }

bool Sockets::isHandshaking() const {
  return std::ranges::any_of(_state->clients, [](const auto& client) { return client.second->isHandshaking(); });
}

std::vector<Sockets::Event> Sockets::poll(std::chrono::microseconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  asio::io_context& io = _state->io;
  io.restart();
  // A server that never pauses must not hold the frame for ever.
  for (int steps = 0; steps < kMostStepsInPoll; ++steps) {
    if (io.poll_one() == 0) break;
  }
  while (_state->events.empty() && io.run_one_until(deadline) > 0) continue;
  std::erase_if(_state->clients, [](const auto& client) { return client.second->isOver; });
  return std::exchange(_state->events, {});
}

}  // namespace jsb
