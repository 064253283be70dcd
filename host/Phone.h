#pragma once

#include <jsb/Events.h>

#include "bindings/Modules.h"
#include "runtime/loop/NativeThreads.h"

namespace jsb {

struct PhoneOptions {
  bool hasServers() const { return !network.served.empty() || !network.allowedHosts.empty(); }

  NetworkOptions network = {};
  DeviceProfile device = {};
  /// The XXTEA key of `.jsc` files.
  std::string key = {};
  bool realTime = false;
};

/// The headless phone beneath a game: its clock, its network, and the native modules that each VM gets. It outlives
/// restarts. It runs no script of the package: an Application does that, or an embedder's own start-up code.
class Phone {
 public:
  explicit Phone(PhoneOptions settings = {});

  /// Ends the engine's VM if there is one, loads Creator 3's plug-ins, and has native listeners hear of the next VM.
  void prepareVm(se::ScriptEngine& engine);
  /// Tells native listeners, once for each VM, that the app closes.
  void close();
  /// Installs every module in the engine's new VM. The result lives until that VM's cleanup.
  EmbeddedModules& equip(se::ScriptEngine& engine, FileUtils& files, const Install& install);
  /// Likewise, with `jsb`, `require` and the other basic globals alone.
  void equipWithGlobals(se::ScriptEngine& engine);
  /// For a VM that is replaced before it ran the game: the next one draws the random numbers that it would have.
  void forgetBoot() { --_boots; }
  bool hasVm() const { return _engine != nullptr; }
  /// From now on the virtual clock stands still while a thread of an embedder's code is at work.
  void waitForNativeThreads() { _nativeThreads.emplace(); }

  // These three need a VM. Its builtin need not define `gameTick`.

  /// Advances the clock, delivers the native work that is due, and calls `gameTick`.
  void tick(std::uint64_t ticks);
  /// How many ticks from now something is due; nothing if nothing is pending.
  std::optional<std::uint64_t> ticksUntilDue();
  /// Whether `gameTick` is one that never tells when it is done, as a package's own is. It wants every tick.
  bool ticksForever() const;

  PhoneOptions options;
  EventLoop loop;
  Network network;
  draw::Painter painter;
  HostLink link;

 private:
  void beginVm(se::ScriptEngine& engine);
  void letNativeThreadsFinish();
  se::Value gameTick() const { return _engine->getGlobalObject()->get("gameTick"); }

  se::ScriptEngine* _engine = nullptr;
  /// The loop's time when the VM's own clock read zero.
  double _origin = 0;
  int _boots = 0;
  bool _isClosed = false;
  events::RestartRequest::Listener _restartRequests{[this] { link.wantsRestart = true; }};
  events::CloseRequest::Listener _closeRequests{[this] { link.wantsClose = true; }};
  std::optional<NativeThreads> _nativeThreads;
};

}  // namespace jsb
