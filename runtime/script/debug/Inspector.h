#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace se {

class V8Runtime;

/// V8's inspector for one VM. It serves a remote debugger, and local sessions such as coverage's.
class Inspector {
 public:
  /// A conversation in the DevTools protocol, within this process.
  class Session {
   public:
    virtual ~Session() = default;
    /// Sends a request and returns the reply, both JSON.
    virtual std::string ask(const std::string& request) = 0;
  };

  /// The VM's inspector, made on first use. Throws jsb::Error if this V8 has none.
  static Inspector& of(V8Runtime& runtime);
  virtual ~Inspector() = default;

  virtual void contextCreated() = 0;
  virtual void contextDestroyed() = 0;
  virtual std::unique_ptr<Session> connect() = 0;

  virtual void listen(const std::string& address, std::uint32_t port, bool wait) = 0;
  virtual bool isListening() const = 0;
  /// Handles the debugger's waiting messages.
  virtual void serve() = 0;
  /// If listen() was told to wait: waits for a debugger, and has it pause in this script unless it is jsb's own.
  virtual void aboutToRun(const std::string& scriptName) = 0;
};

}  // namespace se
