#pragma once

#include <memory>
#include <mutex>
#include <stop_token>
#include <vector>

#include "runtime/net/Http.h"
#include "runtime/net/Url.h"

namespace jsb {

/// Speaks HTTP and HTTPS to a real server, and keeps connections open between requests. It follows
/// no redirect and uses no proxy, so it reaches the host of the URL it is given and no other.
class CurlTransport {
 public:
  /// Blocks until the response has ended or `stop` is requested. Any thread may call it.
  void exchange(const Url& url, const Request& request, Receiver& receiver, const std::stop_token& stop);
  /// Closes the connections that no request is using.
  void hangUp() {
    const std::lock_guard lock(_mutex);
    _idleSessions.clear();
  }

 private:
  /// A multi handle, which owns open connections and serves one thread at a time.
  using Session = std::shared_ptr<void>;

  Session takeSession();

  std::mutex _mutex;
  std::vector<Session> _idleSessions;
};

}  // namespace jsb
