#pragma once

#include <jsb/EventLoop.h>
#include <jsb/FileUtils.h>

#include "bindings/EmbeddedModules.h"
#include "runtime/net/Network.h"

/// `XMLHttpRequest`, `WebSocket` and `jsb.Downloader`, each made on first use; and `native:network` for js/net.
void jsb_register_network(jsb::EmbeddedModules& modules, se::Object* global, jsb::FileUtils& files,
                          jsb::EventLoop& loop, jsb::Network& network);
