#include <jsb/sebind.h>
#include <jsb/sebind/FileTypes.h>

#include "bindings/Parts.h"
#include "runtime/net/Sockets.h"

namespace jsb {
namespace {

se::Value describeSocketEvent(Sockets::Event event) {
  using Kind = Sockets::Event::Kind;
  sebind::object_ fields;
  switch (event.kind) {
    case Kind::Opened:
      return fields.value("type", "open").value("protocol", event.data);
    case Kind::Text:
      return fields.value("type", "message").value("data", std::move(event.data));
    case Kind::Bytes:
      return fields.value("type", "message").value("data", sebind::Converter<Data>::toArrayBuffer(Data(event.data)));
    case Kind::Closed:
      return fields.value("type", "close").value("code", event.closeCode).value("reason", event.data);
    case Kind::Failed:
      break;
  }
  return fields.value("type", "error").value("message", event.data).value("wasOpen", event.wasOpen);
}

/// libwebsockets splits a message. Apple's systems, and Android from Creator 3.6, have libraries that do not.
std::size_t longestFrameOn(const Services& services) {
  const std::string_view os = services.device.platform.os;
  return os == "iOS" || os == "OS X" || (os == "Android" && services.link.isCreatorFrom("3.6")) ? 0 : 64 << 10;
}

/// Serves real sockets once in each tick. A server lives in real time, so a quiet tick then lasts as long as a phone's
/// frame, and the clock stands still during a handshake.
class ScriptSockets {
 public:
  using Listener = std::function<void(se::Value)>;

  ScriptSockets(se::ScriptEngine& engine, const Services& services)
      : _engine(engine),
        _files(services.files),
        _loop(services.loop),
        _sockets(std::in_place, services.network, longestFrameOn(services)) {}

  int open(const std::string& url, const std::string& protocols, const std::string& caFile, Listener listener) {
    const int id = _sockets->open(url, protocols, caFile.empty() ? "" : _files.getStringFromFile(caFile));
    _listeners[id] = std::move(listener);
    serveOnNextTick();
    return id;
  }

  void send(int id, const se::Value& data) {
    _sockets->send(id, data.isString() ? data.toString() : std::string(sebind::fromValue<Data>(data).view()),
                   data.isString());
  }
  void close(int id, int code, const std::string& reason) { _sockets->close(id, code, reason); }
  double bufferedAmount(int id) const { return static_cast<double>(_sockets->bufferedAmount(id)); }

  void endAll() {
    _listeners.clear();
    _sockets.reset();
  }

 private:
  void serveOnNextTick() {
    if (!std::exchange(_isScheduled, true)) _loop.schedule(0, [this] { serve(); });
  }

  void serve() {
    _isScheduled = false;
    const std::chrono::microseconds tick(_loop.isVirtual() ? 1'000'000 / EventLoop::kTicksPerSecond : 0);
    std::vector<Sockets::Event> events = _sockets->poll(tick);
    while (events.empty() && _loop.isVirtual() && _sockets->isHandshaking() && !_engine.isTerminated())
      events = _sockets->poll(tick);
    if (!_sockets->isEmpty()) serveOnNextTick();
    for (Sockets::Event& event : events) {
      const Listener listener = _listeners.at(event.socket);
      if (event.kind >= Sockets::Event::Kind::Closed) _listeners.erase(event.socket);
      listener(describeSocketEvent(std::move(event)));
    }
  }

  se::ScriptEngine& _engine;
  FileUtils& _files;
  EventLoop& _loop;
  std::optional<Sockets> _sockets;
  std::map<int, Listener> _listeners;
  bool _isScheduled = false;
};

}  // namespace

se::Value bindSockets(se::ScriptEngine& engine, const Services& services) {
  const auto sockets = std::make_shared<ScriptSockets>(engine, services);
  engine.addAfterCleanupHook([sockets] { sockets->endAll(); });
  return sebind::object_("sockets")
      .function("open", &ScriptSockets::open, sockets)
      .function("send", &ScriptSockets::send, sockets)
      .function("close", &ScriptSockets::close, sockets)
      .function("bufferedAmount", &ScriptSockets::bufferedAmount, sockets);
}

}  // namespace jsb
