#include "bindings/jsb_network.h"

#include <jsb/sebind.h>
#include <jsb/sebind/FileTypes.h>

#include <algorithm>

#include "bindings/jsb_downloader.h"
#include "bindings/jsb_global.h"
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

/// Bytes as they are; anything else as its text.
std::string toHttpBody(const se::Value& body) {
  const bool isBytes = body.isObject() && (body.toObject()->isTypedArray() || body.toObject()->isArrayBuffer());
  return isBytes ? std::string(sebind::fromValue<Data>(body).view()) : body.toStringForce();
}

se::Value describeResponse(Response response, bool asBytes) {
  return sebind::object_()
      .value("status", response.head.status)
      .value("statusText", response.head.statusText)
      .value("headers", response.head.headers)
      .value("size", response.body.size())
      .value("body", asBytes ? sebind::Converter<Data>::toArrayBuffer(Data(response.body))
                             : se::Value(std::move(response.body)));
}

/// The native half of js/net.
class ScriptRequests : public std::enable_shared_from_this<ScriptRequests> {
 public:
  ScriptRequests(Network& network, EventLoop& loop) : _network(network), _transfers(network, loop, kRequestsAtOnce) {}

  double send(std::string method, std::string url, HttpHeaders headers, const se::Value& body, double timeoutMs,
              bool wantsBytes, std::function<void(se::Value)> done) {
    Request request{std::move(url), std::move(method), std::move(headers), toHttpBody(body)};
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

  void reply(const std::string& url, int status, HttpHeaders headers, const se::Value& body, double delayMs,
             std::string failure) {
    _network.replies().add(url, {{{status, "", std::move(headers)}, toHttpBody(body)}, std::move(failure), delayMs});
  }

  std::vector<se::Value> answered() const {
    std::vector<se::Value> requests;
    for (const Request& request : _network.replies().answered()) {
      requests.push_back(sebind::object_()
                             .value("method", request.method)
                             .value("url", request.url)
                             .value("headers", request.headers)
                             .value("body", request.body));
    }
    return requests;
  }

 private:
  Network& _network;
  std::map<double, std::stop_source> _running;
  double _lastId = 0;
  Transfers _transfers;
};

se::Value bindScriptRequests(Network& network, EventLoop& loop) {
  const auto requests = std::make_shared<ScriptRequests>(network, loop);
  return sebind::object_("network")
      .function("send", &ScriptRequests::send, requests)
      .function("abort", &ScriptRequests::abort, requests)
      .function("noteUnanswered", [&](const std::string& url) { network.noteUnanswered(url); })
      .function("reply", &ScriptRequests::reply, requests)
      .function("answered", &ScriptRequests::answered, requests)
      .function("clearReplies", &ScriptedReplies::clear, &network.replies());
}

}  // namespace
}  // namespace jsb

void jsb_register_network(jsb::EmbeddedModules& modules, se::Object* global, jsb::FileUtils& files,
                          jsb::EventLoop& loop, jsb::Network& network) {
  modules.provide("network", [&] { return jsb::bindScriptRequests(network, loop); });
  modules.expose(global, "XMLHttpRequest", "net/xml-http-request.js");
  modules.expose(global, "WebSocket", "net/web-socket.js");
  jsb::jsbNamespace(global).toObject()->defineLazyProperty("Downloader",
                                                           [&] { return jsb::bindDownloader(files, network, loop); });
}
