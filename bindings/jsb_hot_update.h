#pragma once

#include <jsb/EventLoop.h>
#include <jsb/FileUtils.h>

#include "bindings/EmbeddedModules.h"
#include "runtime/net/Network.h"

/// `jsb.Manifest`, `jsb.AssetsManager` and `jsb.EventAssetsManager`, made on first use. An update's `.jsc` files must
/// open under `scriptKey`.
void jsb_register_hot_update(jsb::EmbeddedModules& modules, se::Object* global, jsb::FileUtils& files,
                             jsb::EventLoop& loop, jsb::Network& network, const std::string& scriptKey);
