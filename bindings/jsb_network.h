#pragma once

#include "bindings/Modules.h"

/// `XMLHttpRequest`, `WebSocket` and `jsb.Downloader`, each made on first use; and `native:network` for js/net.
void jsb_register_network(jsb::EmbeddedModules& modules, se::Object* global, const jsb::Services& services);
