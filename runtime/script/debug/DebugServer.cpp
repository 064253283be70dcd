#include "runtime/script/debug/DebugServer.h"

#include "runtime/base/Text.h"

namespace se {
namespace {

std::optional<DebugServer::Page> findDiscoveryPage(const DebugServer::Request& request) {
  constexpr const char* kJson = "application/json";
  if (request.path == "/json/version") return {{kJson, R"({"Browser":"jsb","Protocol-Version":"1.3"})"}};
  if (request.path != "/json" && request.path != "/json/list") return std::nullopt;
  const std::string place = jsb::concat(request.authority, '/', request.secret);
  return {{kJson, jsb::concat(R"([{"id":")", request.secret,
                              R"(","type":"node","title":"jsb","description":"jsb","url":"file://",)",
                              R"("devtoolsFrontendUrl":"devtools://devtools/bundled/js_app.html?v8only=true&ws=)",
                              place, R"(","webSocketDebuggerUrl":"ws://)", place, R"("}])")}};
}

}  // namespace

DebugServer::DebugServer(const std::string& address, std::uint32_t port, std::function<void()> wake)
    : LoopbackServer({.name = "the debugger",
                      .address = address,
                      .port = port,
                      .findPage = findDiscoveryPage,
                      .wake = std::move(wake),
                      .trustedOrigin = "devtools://devtools"}) {}

}  // namespace se
