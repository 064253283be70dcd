#pragma once

#include <atomic>
#include <deque>
#include <set>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "runtime/base/Restriction.h"
#include "runtime/net/CurlTransport.h"
#include "runtime/net/Http.h"
#include "runtime/net/ProgressLine.h"
#include "runtime/net/ScriptedReplies.h"
#include "runtime/net/ServedFolders.h"

namespace jsb {

struct NetworkOptions {
  /// Each "HOST", for any port, or "HOST:PORT".
  std::vector<std::string> allowedHosts = {};
  /// Each a URL prefix and the folder that answers it.
  std::vector<std::pair<std::string, std::string>> served = {};
};

/// The world outside, as one run sees it. A URL is answered by the first of: a scripted reply, a
/// served folder, the real server if its host is allowed. Any other fails as on an offline phone.
/// It outlives restarts, and costs nothing until it is used.
class Network {
 public:
  /// Throws jsb::Error for an option that makes no sense.
  explicit Network(const NetworkOptions& options = {});

  /// Blocks until the last response has ended, following redirects; each host is checked before
  /// its name is looked up. Throws TransferError. Any thread may call it.
  void fetch(Request request, Receiver& receiver, const std::stop_token& stop);
  /// The same, into memory.
  Response fetch(const Request& request, std::uint64_t maxBytes, const std::stop_token& stop);

  /// Closes the connections that are kept for later requests.
  void hangUp() { _transport.hangUp(); }

  /// Throws TransferError unless the real server may be reached.
  void checkAllowed(const Url& url, Restriction::Kind use = Restriction::Kind::Host) const;

  /// Throws TransferError if the gate, which may be null, keeps the app from the URL.
  static void checkGate(const Request::Gate& gate, const Url& url, bool isSocket = false);

  /// Not while a transfer is under way. Throws jsb::Error.
  void serve(const std::string& urlPrefix, const std::string& location) { _served.add(urlPrefix, location); }

  /// Whether any request could reach a socket, and so keep its thread waiting.
  bool mayUseSockets() const { return !_allowedHosts.empty(); }
  /// Whether the phone says that it has a network: some request could be answered. Script thread only.
  bool isOnline() const { return !_isCutOff && (mayUseSockets() || !_served.isEmpty() || !_replies.isEmpty()); }
  /// While the phone is cut off, every request fails, whoever would answer it. So do those that are under way.
  void setCutOff(bool isCutOff) { _isCutOff = isCutOff; }
  bool isCutOff() const { return _isCutOff; }

  /// Script thread only.
  ScriptedReplies& replies() { return _replies; }
  /// Logs why a request was refused, once for each reason. Script thread only, so that the
  /// order of warnings repeats.
  void explainRefusal(const TransferError& error);

  /// Notes a request that no server answered. Script thread only.
  void noteUnanswered(std::string_view url);
  /// The first few of those, without their queries, which may hold secrets.
  const std::set<std::string>& unansweredUrls() const { return _unansweredUrls; }

  /// Script thread only, as is `takeRecords`. The latest 100 are kept.
  std::shared_ptr<RequestRecord> record(const Request& request);
  std::deque<std::shared_ptr<RequestRecord>> takeRecords() { return std::exchange(_records, {}); }

  /// What the app's own package allows a client, and who hears of a request that it forbids. Script thread only.
  std::function<Request::Gate(Request::Client)> gateFor = [](Request::Client) { return nullptr; };
  std::function<void(const std::string&)> onForbidden = [](const std::string&) {};

 private:
  void answer(const Url& url, const Request& request, Receiver& receiver, const std::stop_token& stop);

  std::vector<Url> _allowedHosts;
  std::atomic<bool> _isCutOff = false;
  ServedFolders _served;
  ScriptedReplies _replies;
  CurlTransport _transport;
  ProgressLine _progress;
  std::set<std::string> _explained;
  std::set<std::string> _unansweredUrls;
  std::deque<std::shared_ptr<RequestRecord>> _records;
};

}  // namespace jsb
