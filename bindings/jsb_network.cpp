#include <jsb/sebind.h>
#include <jsb/sebind/FileTypes.h>

#include <algorithm>

#include "bindings/Parts.h"
#include "runtime/base/Attempt.h"
#include "runtime/net/Transfers.h"

namespace sebind {

/// As a list of [name, value].
template <>
struct Converter<jsb::HttpHeaders::value_type> {
  static jsb::HttpHeaders::value_type from(const se::Value& value) {
    const auto pair = fromValue<std::vector<std::string>>(value);
    return {pair.at(0), pair.at(1)};
  }
  static se::Value to(const jsb::HttpHeaders::value_type& header) {
    return toValue(std::vector{header.first, header.second});
  }
};

}  // namespace sebind

namespace jsb {
namespace {

constexpr std::size_t kRequestsAtOnce = 16;
/// A server may think for longer before it answers a script than before it sends a file.
constexpr std::chrono::milliseconds kScriptRequestPatience = std::chrono::seconds(30);

bool isBytes(const se::Value& body) {
  return body.isObject() && (body.toObject()->isTypedArray() || body.toObject()->isArrayBuffer());
}

/// Bytes as they are; anything else as its text.
std::string toHttpBody(const se::Value& body) {
  return isBytes(body) ? std::string(sebind::fromValue<Data>(body).view()) : body.toStringForce();
}

se::Value describeResponse(Response response, bool asBytes) {
  return sebind::object_()
      .value("status", response.head.status)
      .value("statusText", response.head.statusText)
      .value("headers", response.head.headers)
      .value("body", asBytes ? sebind::Converter<Data>::toArrayBuffer(Data(response.body))
                             : se::Value(std::move(response.body)));
}

se::Value describeRequest(const Request& request) {
  return sebind::object_()
      .value("method", request.method)
      .value("url", request.url)
      .value("headers", request.headers)
      .value("body", request.body)
      .value("bytes", Data(request.body))
      .value("isBinary", request.hasBinaryBody);
}

/// From the fields that js/net/replies.js has checked.
ScriptedReply toScriptedReply(se::Object* fields) {
  const ResponseHead head{fields->get("status").toInt32(), "", sebind::fromValue<HttpHeaders>(fields->get("headers"))};
  return {{head, toHttpBody(fields->get("body"))},
          fields->get("error").toStringForce(),
          fields->get("delay").toNumber(),
          fields->get("responder").toInt32()};
}

/// The native half of js/net.
class ScriptRequests : public std::enable_shared_from_this<ScriptRequests> {
 public:
  ScriptRequests(Network& network, EventLoop& loop) : _network(network), _transfers(network, loop, kRequestsAtOnce) {}

  double send(std::string method, std::string url, HttpHeaders headers, const se::Value& body, double timeoutMs,
              bool wantsBytes, std::function<void(se::Value)> done, std::optional<bool> isDownload) {
    Request request{std::move(url), std::move(method), std::move(headers), toHttpBody(body), isBytes(body)};
    if (!isDownload.value_or(false)) request.client = Request::Client::Script;
    request.timeout = toTimeout(timeoutMs);
    request.idleTimeout = std::max(request.timeout, kScriptRequestPatience);
    const auto response = std::make_shared<Response>();
    const double id = ++_lastId;
    _running[id] = _transfers.start(
        std::move(request),
        [response, &network = _network](const Request& sent, const std::stop_token& stop) {
          *response = network.fetch(sent, kMaxResponseBytes, stop);
        },
        [self = shared_from_this(), id, response, wantsBytes, done = std::move(done)](const TransferError* error) {
          self->_running.erase(id);
          if (error == nullptr) return done(describeResponse(std::move(*response), wantsBytes));
          done(sebind::object_()
                   .value("failure", error->kind() == TransferError::Kind::Timeout ? "timeout" : "error")
                   .value("message", error->what()));
        });
    return id;
  }

  void abort(double id) {
    if (auto request = _running.extract(id)) request.mapped().request_stop();
  }

  void reply(const std::string& url, se::Object* fields) { _network.replies().add(url, toScriptedReply(fields)); }

  /// `respond` gets a responder's number, the request, and a number to give back to `settle`.
  void setResponder(std::function<void(int, se::Value, double)> respond) {
    _network.replies().askResponder = [this, respond = std::move(respond)](int responder, const Request& request,
                                                                           auto settle) {
      _unsettled[++_lastId] = std::move(settle);
      respond(responder, describeRequest(request), _lastId);
    };
  }

  void settle(double id, se::Object* fields) {
    if (const auto waiting = _unsettled.extract(id)) waiting.mapped()(toScriptedReply(fields));
  }

  void forgetResponder() {
    _network.replies().askResponder = nullptr;
    _unsettled.clear();
  }

  std::vector<se::Value> answered() const {
    std::vector<se::Value> requests;
    std::ranges::transform(_network.replies().answered(), std::back_inserter(requests), describeRequest);
    return requests;
  }

 private:
  Network& _network;
  std::map<double, std::stop_source> _running;
  std::map<double, ScriptedReplies::Settle> _unsettled;
  double _lastId = 0;
  Transfers _transfers;
};

/// Why the app may not open a socket or a stream at the URL, or "". The host hears of it too.
std::string findBan(Network& network, const std::string& url) {
  const bool isSocket = url.starts_with("ws");
  const std::optional<Url> address = Url::parse(isSocket ? "http" + url.substr(2) : url);
  if (!address) return "";
  const Request::Gate gate = network.gateFor(isSocket ? Request::Client::WebSocket : Request::Client::Script);
  const std::optional<std::string> ban = failureOf([&] { Network::checkGate(gate, *address, isSocket); });
  if (ban) network.onForbidden(*ban);
  return ban.value_or("");
}

se::Value bindScriptRequests(se::ScriptEngine& engine, Network& network, EventLoop& loop) {
  const auto requests = std::make_shared<ScriptRequests>(network, loop);
  engine.addBeforeCleanupHook([requests] { requests->forgetResponder(); });
  return sebind::object_("network")
      .function("send", &ScriptRequests::send, requests)
      .function("abort", &ScriptRequests::abort, requests)
      .function("noteUnanswered", [&](const std::string& url) { network.noteUnanswered(url); })
      .function("findBan", [&](const std::string& url) { return findBan(network, url); })
      .function("setCutOff", &Network::setCutOff, &network)
      .function("isCutOff", &Network::isCutOff, &network)
      .function("reply", &ScriptRequests::reply, requests)
      .function("setResponder", &ScriptRequests::setResponder, requests)
      .function("settle", &ScriptRequests::settle, requests)
      .function("answered", &ScriptRequests::answered, requests)
      .function("clearReplies", &ScriptedReplies::clear, &network.replies());
}

}  // namespace

void registerNetwork(EmbeddedModules& modules, se::Object* global, const Services& services) {
  modules.provide("network", [&] { return bindScriptRequests(modules.engine(), services.network, services.loop); });
  modules.provide("sockets", [&] { return bindSockets(modules.engine(), services); });
  modules.expose(global, "XMLHttpRequest", "net/xml-http-request.js");
  modules.expose(global, "WebSocket", "net/web-socket.js");
  modules.expose(global, "SocketIO", services.install.hasOwnBuiltin ? "net/socket-io.js" : "net/io.js");
  if (!services.install.hasOwnBuiltin) modules.expose(global, "io", "net/io.js");
  jsbNamespace(global).toObject()->defineLazyProperty("Downloader", [&] { return bindDownloader(services); });
}

}  // namespace jsb
