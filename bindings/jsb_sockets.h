#pragma once

#include <jsb/EventLoop.h>
#include <jsb/FileUtils.h>
#include <jsb/se/ScriptEngine.h>

#include "runtime/net/Network.h"

namespace jsb {

/// The module "native:sockets". Its sockets end with the VM.
se::Value bindSockets(se::ScriptEngine& engine, FileUtils& files, Network& network, EventLoop& loop);

}  // namespace jsb
