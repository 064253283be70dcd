#pragma once

#include <jsb/EventLoop.h>

#include "runtime/base/Text.h"
#include "runtime/net/Network.h"
#include "tests/runtime/net/Loopback.h"

namespace jsb::testing {

inline std::string fetchText(Network& network, const Request& request, std::uint64_t limit = kMaxResponseBytes) {
  try {
    const Response response = network.fetch(request, limit, {});
    return concat(response.head.status, ' ', response.body);
  } catch (const TransferError& error) {
    return concat("error ", error.code(), ": ", error.what());
  }
}

/// A network that may reach the loopback server.
struct Online {
  Online() { server.takeRequests(); }
  std::string get(const std::string& path) { return fetchText(network, {server.url(path)}); }

  Loopback& server = Loopback::get();
  Network network{{.allowedHosts = {server.httpHost, server.httpsHost}}};
  EventLoop loop;
};

}  // namespace jsb::testing
