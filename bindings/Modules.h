#pragma once

#include "bindings/DeviceProfile.h"
#include "bindings/NativeSide.h"
#include "bindings/jsb_global.h"
#include "runtime/draw/Painter.h"
#include "runtime/net/Network.h"

namespace jsb {

/// What the modules must know of the install that they serve.
struct Install {
  /// Where localStorage lives, whatever scripts make of the writable path.
  std::string savesFolder;
  /// Saves that go with the run need not be flushed.
  bool isTemporary = false;
  bool hasOwnBuiltin = true;
  NativeSide nativeSide = NativeSide::Creator2;
};

/// What the script-visible modules work on. All that it refers to outlives the VM.
struct Services {
  FileUtils& files;
  EventLoop& loop;
  Network& network;
  draw::Painter& painter;
  HostLink& link;
  const DeviceProfile& device;
  std::string scriptKey;
  Install install;
  /// How many times the game has booted before.
  int boot = 0;
};

/// The loop that jsb_post and jsb_event_loop reach, or null.
void setRunningLoop(EventLoop* loop);

/// Installs every module in the engine's new VM. The result lives until that VM's cleanup, which also clears the loop.
EmbeddedModules& registerModules(se::ScriptEngine& engine, const Services& services);

/// Likewise, with the globals of jsb_global alone.
EmbeddedModules& registerGlobalModule(se::ScriptEngine& engine, EventLoop& loop, HostLink& link);

}  // namespace jsb
