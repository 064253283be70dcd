#pragma once

#include "bindings/Modules.h"

// The parts of registerModules. Each name that they define is made when it is first read. Their `services` last until
// the VM's cleanup.
namespace jsb {

/// `localStorage` and `sys.localStorage`. The file opens on first use, and closes at the VM's cleanup.
void registerLocalStorage(EmbeddedModules& modules, se::Object* global, const Services& services);
/// `XMLHttpRequest`, `WebSocket` and `jsb.Downloader`; and `native:network` for js/net.
void registerNetwork(EmbeddedModules& modules, se::Object* global, const Services& services);
/// `jsb.Manifest`, `jsb.AssetsManager` and `jsb.EventAssetsManager`. An update's `.jsc` files must open under the
/// `scriptKey`.
void registerHotUpdate(EmbeddedModules& modules, se::Object* global, const Services& services);
/// The headless device of js/device. Call it after jsb_register_file_utils.
void registerDevice(EmbeddedModules& modules, se::Object* global, const Services& services);
/// The native side of the install's engine, from js/creator. The device's modules must be there already.
void registerCreator(EmbeddedModules& modules, se::Object* global, const Install& install);

/// The class that scripts know as `jsb.Downloader`.
se::Value bindDownloader(const Services& services);
/// The module "native:media", through which the device reads images, fonts and sounds.
se::Value bindMedia(FileUtils& files, HostLink& link);
/// The module "native:spine-core", which loads Spine's own runtime from the user's project.
se::Value bindSpineCore(se::ScriptEngine& engine, HostLink& link);
/// The module "native:events", through which native listeners hear of input.
se::Value bindEvents();
/// The module "native:sockets". Its sockets end with the VM.
se::Value bindSockets(se::ScriptEngine& engine, const Services& services);
/// The module "native:painter", with which a game reads back what it has drawn.
se::Value bindPainter(const Services& services);

}  // namespace jsb
