#pragma once

#include "bindings/jsb_global.h"
#include "runtime/net/Network.h"
#if __has_include("bindings/jsb_device.h")
#include "bindings/jsb_device.h"
#else
namespace jsb {
struct DeviceProfile {};
}  // namespace jsb
#endif

namespace jsb {

/// What the script-visible modules work on. All of it outlives the VM.
struct Services {
  FileUtils& files;
  EventLoop& loop;
  Network& network;
  HostRequests& requests;
  const DeviceProfile& device;
  /// Where localStorage lives, whatever scripts make of the writable path.
  std::string savesFolder;
  bool packageHasBuiltin = true;
  /// How many VMs ran before this one.
  int boot = 0;
};

/// Installs every module in the engine's new VM. The result lives until that VM's cleanup, which also clears the loop.
EmbeddedModules& registerModules(se::ScriptEngine& engine, const Services& services);

/// Advances the clock, delivers the native work that is due, and calls the builtin's `gameTick` if there is one.
void runTick(se::ScriptEngine& engine, EventLoop& loop, double vmStartedAt, std::uint64_t ticks = 1);

}  // namespace jsb
