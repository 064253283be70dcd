#include "runtime/script/debug/Inspector.h"

#include <jsb/Error.h>

#include "runtime/script/engine/V8Runtime.h"

#if JSB_HAS_INSPECTOR

#include <v8-inspector.h>

#include "runtime/script/debug/DebugServer.h"
#include "runtime/script/values/Bridge.h"

namespace se {
namespace {

using v8_inspector::StringBuffer;
using v8_inspector::StringView;

constexpr int kContextGroup = 1;

StringView bytesView(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// The host's own modules and the builtin, which are not what anyone came to debug.
bool isOwnScript(std::string_view name) { return name.starts_with("jsb:") || name.find("jsb-builtin.js") != name.npos; }

/// One session with the inspector; `send` gets its replies and events.
class Connection : public v8_inspector::V8Inspector::Channel {
 public:
  Connection(V8Runtime& runtime, v8_inspector::V8Inspector& inspector,
             std::function<void(std::string, bool isReply)> send)
      : _runtime(runtime), _send(std::move(send)), _session(compat::connect(inspector, kContextGroup, this)) {}

  void dispatch(const std::string& message) {
    const IsolateEntry entry(_runtime.isolate());
    const v8::HandleScope handles(_runtime.isolate());
    _session->dispatchProtocolMessage(bytesView(message));
  }
  void pauseAtNextStatement() { _session->schedulePauseOnNextStatement(bytesView("Break on start"), {}); }

  void sendResponse(int /*callId*/, std::unique_ptr<StringBuffer> message) override { _send(utf8(*message), true); }
  void sendNotification(std::unique_ptr<StringBuffer> message) override { _send(utf8(*message), false); }
  void flushProtocolNotifications() override {}

 private:
  std::string utf8(const StringBuffer& buffer) const {
    const StringView text = buffer.string();
    if (text.is8Bit()) return {reinterpret_cast<const char*>(text.characters8()), text.length()};
    const v8::HandleScope handles(_runtime.isolate());
    const int length = static_cast<int>(text.length());
    return textOf(_runtime.isolate(), v8::String::NewFromTwoByte(_runtime.isolate(), text.characters16(),
                                                                 v8::NewStringType::kNormal, length)
                                          .FromMaybe(v8::Local<v8::String>()));
  }

  V8Runtime& _runtime;
  std::function<void(std::string, bool)> _send;
  std::unique_ptr<v8_inspector::V8InspectorSession> _session;
};

class LocalSession : public Inspector::Session {
 public:
  LocalSession(V8Runtime& runtime, v8_inspector::V8Inspector& inspector)
      : _connection(runtime, inspector, [this](std::string message, bool isReply) {
          if (isReply) _reply = std::move(message);
        }) {}

  std::string ask(const std::string& request) override {
    _connection.dispatch(request);
    return std::exchange(_reply, "");
  }

 private:
  std::string _reply;
  Connection _connection;
};

class V8Inspector : public Inspector, private v8_inspector::V8InspectorClient {
 public:
  explicit V8Inspector(V8Runtime& runtime)
      : _runtime(runtime), _inspector(v8_inspector::V8Inspector::create(runtime.isolate(), this)) {}

  ~V8Inspector() override {
    _server.reset();
    const IsolateEntry entry(_runtime.isolate());
    const v8::HandleScope handles(_runtime.isolate());
    _debugger.reset();
    _inspector.reset();
  }

  void contextCreated() override { _inspector->contextCreated({_runtime.context(), kContextGroup, bytesView("jsb")}); }
  void contextDestroyed() override { _inspector->contextDestroyed(_runtime.context()); }
  std::unique_ptr<Session> connect() override { return std::make_unique<LocalSession>(_runtime, *_inspector); }

  void listen(const std::string& address, std::uint32_t port, bool wait) override {
    // An interrupt reaches a script that never returns to the frame loop.
    const auto wake = [isolate = _runtime.isolate()] {
      isolate->RequestInterrupt([](v8::Isolate* running, void*) { V8Runtime::of(running).inspector->serve(); },
                                nullptr);
    };
    _server = std::make_unique<DebugServer>(address, port, wake);
    _isWaiting = _breaksOnStart = wait;
    jsb::log(jsb::LogLevel::Info, "Debugger listening on " + _server->url());
  }

  bool isListening() const override { return _server != nullptr; }

  void serve() override {
    while (_server && !_isDispatching && handleEvent(std::chrono::milliseconds(0))) {
    }
  }

  void aboutToRun(const std::string& scriptName) override {
    if (!_breaksOnStart || isOwnScript(scriptName)) return;
    _breaksOnStart = false;
    holdWhile(_isWaiting);
    if (_debugger) _debugger->pauseAtNextStatement();
  }

 private:
  void runMessageLoopOnPause(int /*contextGroup*/) override { holdWhile(_isAtBreakpoint = true); }
  void quitMessageLoopOnPause() override { _isAtBreakpoint = false; }
  void runIfWaitingForDebugger(int /*contextGroup*/) override { _isWaiting = false; }
  v8::Local<v8::Context> ensureDefaultContextInGroup(int /*contextGroup*/) override { return _runtime.context(); }
  double currentTimeMS() override {
    return std::chrono::duration<double, std::milli>(std::chrono::system_clock::now().time_since_epoch()).count();
  }

  void holdWhile(const bool& condition) {
    std::fflush(stdout);
    _runtime.isPaused = true;
    while (condition && !_runtime.errors.isTerminated()) handleEvent(std::chrono::milliseconds(50));
    _runtime.isPaused = false;
  }

  bool handleEvent(std::chrono::milliseconds patience) {
    const std::optional<DebugServer::Event> event = _server->nextEvent(patience);
    if (!event) return false;
    const Override dispatching(_isDispatching, true);
    if (event->kind == DebugServer::Event::Kind::Message) {
      // A copy, since a pause within this message may see the debugger leave.
      if (const std::shared_ptr<Connection> debugger = _debugger) debugger->dispatch(event->text);
      return true;
    }
    _debugger.reset();
    _isAtBreakpoint = false;
    if (event->kind == DebugServer::Event::Kind::Connected) {
      const auto send = [this](const std::string& message, bool) {
        if (_server) _server->deliver(message);
      };
      _debugger = std::make_shared<Connection>(_runtime, *_inspector, send);
    }
    return true;
  }

  V8Runtime& _runtime;
  std::unique_ptr<v8_inspector::V8Inspector> _inspector;
  std::unique_ptr<DebugServer> _server;
  std::shared_ptr<Connection> _debugger;
  bool _isWaiting = false;
  bool _breaksOnStart = false;
  bool _isAtBreakpoint = false;
  bool _isDispatching = false;
};

}  // namespace

Inspector& Inspector::of(V8Runtime& runtime) {
  if (runtime.inspector) return *runtime.inspector;
  runtime.startIsolate();
  const IsolateEntry entry(runtime.isolate());
  const v8::HandleScope handles(runtime.isolate());
  runtime.inspector = std::make_shared<V8Inspector>(runtime);
  if (runtime.hasContext()) runtime.inspector->contextCreated();
  return *runtime.inspector;
}

}  // namespace se

#else

se::Inspector& se::Inspector::of(V8Runtime& /*runtime*/) {
  throw jsb::Error(std::string("coverage and the debugger are unavailable: this build's V8 ") + v8::V8::GetVersion() +
                   " came without its inspector's header");
}

#endif
