#include "runtime/net/Network.h"

#include <jsb/Log.h>

#include <algorithm>

#include "runtime/base/Text.h"
#include "runtime/files/Path.h"

namespace jsb {
namespace {

/// libcurl's code for a name that does not resolve, which is what an offline phone reports.
constexpr int kCouldNotResolveHost = 6;
constexpr std::size_t kMostUnansweredUrls = 3;

Url parseAllowedHost(const std::string& text) {
  const auto url = Url::parse("http://" + text);
  if (!url || text.find_first_of("/?#@") != std::string::npos) {
    throw Error("the allowed host '" + text + "' is not HOST or HOST:PORT");
  }
  return *url;
}

/// Passes on the last response of a chain, and notes where the others lead.
class HopReceiver final : public Receiver {
 public:
  HopReceiver(const Network& network, Receiver& last, ProgressLine& progress, std::stop_token stop)
      : _network(network), _last(last), _progress(progress), _stop(std::move(stop)) {
    _progress.transferBegan();
  }
  ~HopReceiver() override { _progress.transferEnded(); }
  HopReceiver(const HopReceiver&) = delete;
  HopReceiver& operator=(const HopReceiver&) = delete;

  bool begin(const ResponseHead& head) override {
    status = head.status;
    const bool redirects = (status >= 301 && status <= 303) || status == 307 || status == 308;
    location = redirects ? head.header("location") : "";
    return location.empty() && _last.begin(head);
  }

  void write(std::string_view bytes) override {
    checkStop();
    _progress.received(bytes.size());
    _last.write(bytes);
  }

  void checkStop() const {
    if (_stop.stop_requested()) {
      throw TransferError(TransferError::Kind::Abandoned, "the transfer was abandoned");
    }
    if (_network.isCutOff()) {
      throw TransferError(TransferError::Kind::Transport, "the phone is offline", kCouldNotResolveHost);
    }
  }

  int status = 0;
  std::string location;

 private:
  const Network& _network;
  Receiver& _last;
  ProgressLine& _progress;
  std::stop_token _stop;
};

class MemoryReceiver final : public Receiver {
 public:
  MemoryReceiver(const Request& request, std::uint64_t limit) : _request(request), _limit(limit) {}

  bool begin(const ResponseHead& head) override {
    if (_request.method != "HEAD") {
      checkResponseSize(head.contentLength(), _limit, _request.url);
    }
    response.head = head;
    return true;
  }

  void write(std::string_view bytes) override {
    checkResponseSize(response.body.size() + bytes.size(), _limit, _request.url);
    response.body += bytes;
  }

  Response response;

 private:
  const Request& _request;
  std::uint64_t _limit;
};

/// Changes `request` as a browser does when it follows a redirect.
void redirectRequest(Request& request, int status, const Url& from, const Url& to) {
  request.reply = nullptr;
  if (status == 303 ? request.method != "HEAD" : status < 303 && request.method == "POST") {
    request.method = "GET";
    request.body.clear();
    std::erase_if(request.headers,
                  [](const auto& header) { return paths::toLower(header.first).starts_with("content-"); });
  }
  if (from.scheme != to.scheme || from.hostAndPort() != to.hostAndPort()) {
    std::erase_if(request.headers, [](const auto& header) {
      const std::string name = paths::toLower(header.first);
      return name == "authorization" || name == "cookie" || name == "host";
    });
  }
}

}  // namespace

Network::Network(const NetworkOptions& options) {
  for (const std::string& host : options.allowedHosts) {
    _allowedHosts.push_back(parseAllowedHost(host));
  }
  for (const auto& [urlPrefix, folder] : options.served) {
    _served.add(urlPrefix, folder);
  }
}

void Network::fetch(Request request, Receiver& receiver, const std::stop_token& stop) {
  using namespace std::chrono;
  using Kind = TransferError::Kind;
  checkRequestText(request);
  auto url = Url::parse(request.url);
  if (!url) {
    throw TransferError(Kind::BadRequest, "'" + request.url + "' is not an HTTP or HTTPS URL");
  }
  const auto deadline = steady_clock::now() + request.timeout;
  HopReceiver hop(*this, receiver, _progress, stop);
  for (int redirects = 0; redirects <= kMaxRedirects; ++redirects) {
    checkGate(request.gate, *url);
    hop.checkStop();
    answer(*url, request, hop, stop);
    if (request.record) request.record->status = hop.status;
    if (hop.location.empty()) {
      return;
    }
    auto next = url->resolve(hop.location);
    if (!next) {
      throw TransferError(Kind::Transport,
                          request.url + ": redirected to '" + hop.location + "', which is not an HTTP or HTTPS URL");
    }
    redirectRequest(request, hop.status, *url, *next);
    url = std::move(next);
    if (request.timeout > 0ms) {
      request.timeout = std::max(ceil<milliseconds>(deadline - steady_clock::now()), 1ms);
    }
  }
  throw TransferError(Kind::Transport,
                      request.url + ": more than the limit of " + std::to_string(kMaxRedirects) + " redirects");
}

Response Network::fetch(const Request& request, std::uint64_t maxBytes, const std::stop_token& stop) {
  MemoryReceiver receiver(request, maxBytes);
  fetch(request, receiver, stop);
  return std::move(receiver.response);
}

void Network::answer(const Url& url, const Request& request, Receiver& receiver, const std::stop_token& stop) {
  if (const auto& reply = request.reply) {
    if (!reply->failure.empty()) {
      throw TransferError(TransferError::Kind::Transport, url.text() + ": " + reply->failure);
    }
    if (receiver.begin(reply->response.head)) {
      receiver.write(reply->response.body);
    }
  } else if (!_served.answer(url, request, receiver)) {
    checkAllowed(url);
    _transport.exchange(url, request, receiver, stop);
  }
}

void Network::checkAllowed(const Url& url, Restriction::Kind use) const {
  const auto covers = [&url](const Url& allowed) {
    return allowed.host == url.host && allowed.explicitPort.value_or(url.port()) == url.port();
  };
  if (std::ranges::any_of(_allowedHosts, covers)) return;
  const std::string host = url.hostAndPort();
  throw TransferError(TransferError::Kind::RefusedHost, withAdvice(host + " is offline for this run", {use, host}),
                      kCouldNotResolveHost);
}

void Network::checkGate(const Request::Gate& gate, const Url& url, bool isSocket) {
  const std::string cause = gate ? gate(url) : "";
  if (cause.empty()) return;
  // A query or credentials may hold secrets.
  const std::string shown = concat(isSocket ? "ws" + url.scheme.substr(4) : url.scheme, "://",
                                   url.explicitPort ? url.hostAndPort() : url.host, url.path);
  throw TransferError(TransferError::Kind::Forbidden,
                      concat("Android refuses the request to ", shown, ", since ", cause), kCouldNotResolveHost);
}

std::shared_ptr<RequestRecord> Network::record(const Request& request) {
  constexpr std::size_t kMostRecords = 100;
  constexpr std::size_t kLongestUrl = 500;
  if (_records.size() == kMostRecords) _records.pop_front();
  _records.push_back(std::make_shared<RequestRecord>());
  _records.back()->line = request.method + ' ' + request.url.substr(0, std::min(request.url.find('?'), kLongestUrl));
  return _records.back();
}

void Network::noteUnanswered(std::string_view url) {
  if (_unansweredUrls.size() < kMostUnansweredUrls) _unansweredUrls.emplace(url.substr(0, url.find('?')));
}

void Network::explainRefusal(const TransferError& error) {
  using Kind = TransferError::Kind;
  if (error.kind() == Kind::Forbidden) return onForbidden(error.what());
  const bool refused =
      error.kind() == Kind::RefusedHost || error.kind() == Kind::RefusedPath || error.kind() == Kind::BadRequest;
  if (refused && _explained.insert(error.what()).second) {
    logWarning(error.what());
  }
}

}  // namespace jsb
