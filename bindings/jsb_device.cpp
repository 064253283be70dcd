#include "bindings/jsb_device.h"

#include <jsb/Error.h>
#include <jsb/sebind.h>
#include <jsb/sebind/FileTypes.h>

#include "bindings/jsb_global.h"
#include "runtime/base/Base64.h"
#include "runtime/media/Font.h"
#include "runtime/media/ImageSize.h"

template <>
struct sebind::Converter<jsb::ImageSize> {
  static se::Value to(jsb::ImageSize size) { return object_().value("width", size.width).value("height", size.height); }
};

namespace jsb {
namespace {

std::string readAsset(FileUtils& files, const std::string& path) {
  std::string bytes;
  if (files.getContents(path, &bytes) != FileUtils::Status::OK) throw Error(path + ": the file cannot be read");
  return bytes;
}

/// A family that is loaded again takes over its place. The collector cannot see what a font holds, and would free the
/// old one late or never.
class FontFamilies {
 public:
  explicit FontFamilies(FileUtils& files) : _files(files) {}

  se::Value open(const std::string& family, const std::string& path) {
    Font font(path, readAsset(_files, path));
    std::shared_ptr<Font>& place = _fonts[family];
    if (place) {
      *place = std::move(font);
    } else {
      place = std::make_shared<Font>(std::move(font));
    }
    return sebind::object_("font").function("advance", &Font::advance, place);
  }

 private:
  FileUtils& _files;
  std::map<std::string, std::shared_ptr<Font>> _fonts;
};

se::Value bindMedia(FileUtils& files) {
  using Text = const std::string&;
  return sebind::object_("media")
      .function("exists", [&files](Text path) { return files.isFileExist(path); })
      .function("imageSizeOfFile", [&files](Text path) { return readImageSize(path, readAsset(files, path)); })
      .function("imageSizeOfBytes", [](Text name, const Data& bytes) { return readImageSize(name, bytes.view()); })
      .function("imageSizeOfBase64",
                [](Text name, Text text) { return readImageSize(name, decodeBase64(text).value_or("")); })
      .function("openFont", &FontFamilies::open, std::make_shared<FontFamilies>(files))
      .function("parsePlist",
                [&files](Text text) { return files.getValueMapFromData(text.data(), static_cast<int>(text.size())); });
}

se::Value bindProfile(const DeviceProfile& profile, DeviceBoot boot) {
  return sebind::object_("profile")
      .value("platform", profile.platform.code)
      .value("os", profile.platform.os)
      .value("osVersion", profile.platform.osVersion)
      .value("language", profile.language)
      .value("stubs", profile.stubs)
      .value("seed", profile.seed)
      .value("boot", boot.boot)
      .value("online", boot.online);
}

void exposeGraphics(EmbeddedModules& modules, se::Object* global) {
  modules.expose(global, {"__gl", "__ccgl", "WebGLRenderingContext"}, "device/gl.js");
  modules.expose(global, "gfx", "device/gfx.js");
  modules.expose(global, "renderer", "device/renderer.js");
  modules.expose(global, "middleware", "device/middleware.js");
  modules.expose(global, "spine", "device/spine.js");
  modules.expose(global, "dragonBones", "device/dragon-bones.js");
}

void exposeMedia(EmbeddedModules& modules, se::Object* ns) {
  modules.expose(ns, "AudioEngine", "device/audio.js");
  modules.expose(ns, "CanvasRenderingContext2D", "device/canvas.js");
  modules.expose(ns, "loadFont", "device/text.js");
  modules.expose(ns, "loadImage", "device/images.js");
}

void exposeSystem(EmbeddedModules& modules, se::Object* global, se::Object* ns) {
  modules.expose(global,
                 {"__getPlatform", "__getOS", "__getOSVersion", "__getCurrentLanguage", "__getCurrentLanguageCode",
                  "__getVersion", "__cleanScript"},
                 "device/system.js");
  modules.expose(ns,
                 {"Device", "PlistParser", "openURL", "copyTextToClipboard", "showInputBox", "hideInputBox",
                  "updateInputBoxRect", "setPreferredFramesPerSecond", "saveImageData", "openDebugView",
                  "setDebugViewText", "disableBatchGLCommandsToNative"},
                 "device/system.js");
}

/// Passes one of V8's globals through a module when it is first read. The module finds V8's own as "native:NAME".
void adaptBuiltIn(EmbeddedModules& modules, se::Object* global, const char* name, const char* module) {
  modules.provide(name, [own = global->get(name)] { return own; });
  modules.expose(global, name, module);
}

void exposeBridge(EmbeddedModules& modules, se::Object* global, se::Object* ns, std::string_view os) {
  if (os == "Windows" || os == "Linux") return;
  modules.expose(global, os == "Android" ? "JavascriptJavaBridge" : "JavaScriptObjCBridge", "device/reflection.js");
  modules.expose(ns, "reflection", "device/reflection.js");
}

}  // namespace
}  // namespace jsb

void jsb_register_device(jsb::EmbeddedModules& modules, se::Object* global, const jsb::DeviceProfile& profile,
                         jsb::FileUtils& files, const jsb::EventLoop& loop, jsb::DeviceBoot boot) {
  modules.provide("profile", [&profile, boot] { return jsb::bindProfile(profile, boot); });
  modules.provide("media", [&files] { return jsb::bindMedia(files); });
  modules.provide("log", []() -> se::Value { return sebind::object_("log").function("warn", &jsb::logWarning); });

  const se::Value ns = jsb::jsbNamespace(global);
  sebind::object_(global).value("innerWidth", profile.width).value("innerHeight", profile.height);
  jsb::exposeGraphics(modules, global);
  jsb::exposeMedia(modules, ns.toObject());
  jsb::exposeSystem(modules, global, ns.toObject());
  jsb::exposeBridge(modules, global, ns.toObject(), profile.platform.os);
  jsb::adaptBuiltIn(modules, global, "Math", "device/random.js");
  if (loop.isVirtual()) {
    jsb::adaptBuiltIn(modules, global, "Date", "device/date.js");
    jsb::adaptBuiltIn(modules, global, "Intl", "device/intl.js");
  }
  if (boot.ownBuiltin) modules.expose(global, {"cc", "__jsc__"}, "device/legacy.js");
  if (!profile.stubs.empty()) modules.require("device/stubs.js").toObject()->get("installStubs").toObject()->invoke({});
}
