#pragma once

#include "bindings/DeviceProfile.h"
#include "bindings/jsb_global.h"
#include "runtime/net/Network.h"

namespace jsb {

inline constexpr const char* kBuiltinScript = "jsb-adapter/jsb-builtin.js";

/// What the script-visible modules work on. All of it outlives the VM.
struct Services {
  FileUtils& files;
  EventLoop& loop;
  Network& network;
  HostRequests& requests;
  const DeviceProfile& device;
  /// Where localStorage lives, whatever scripts make of the writable path.
  std::string savesFolder;
  std::string scriptKey;
  bool packageHasBuiltin = true;
  /// How many VMs ran before this one.
  int boot = 0;
  /// Saves that go with the run need not be flushed.
  bool hasTemporaryInstall = false;
};

/// Installs every module in the engine's new VM. The result lives until that VM's cleanup, which also clears the loop.
EmbeddedModules& registerModules(se::ScriptEngine& engine, const Services& services);

/// Likewise, with the globals of jsb_global alone.
EmbeddedModules& registerGlobalModule(se::ScriptEngine& engine, EventLoop& loop, HostRequests& requests);

}  // namespace jsb
