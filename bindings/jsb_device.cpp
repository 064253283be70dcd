#include <jsb/sebind.h>

#include "bindings/Parts.h"
#include "runtime/base/Text.h"
#include "runtime/script/engine/Caller.h"
#include "runtime/script/engine/HeapSize.h"
#include "runtime/script/values/ComputedObject.h"

namespace jsb {
namespace {

se::Value bindLog(se::ScriptEngine& engine, const HostLink& link) {
  return sebind::object_("log")
      .function("warn", &logWarning)
      .function("error", &logError)
      .function("reportRefusal", [&](const std::string& message) { link.onRefusal(message); })
      .function("reportError", [&](const se::Value& thrown) { engine.reportError(engine.describeError(thrown)); });
}

se::Value bindCaller(se::ScriptEngine& engine, const HostLink& link, const std::string& writablePath) {
  const auto callerIsGame = [&engine, &link, writablePath](std::optional<bool> isFar) {
    int depth = 1;
    std::string script = se::nameOfCallingScript(engine, depth);
    while (isFar.value_or(false) && script.starts_with("jsb:")) script = se::nameOfCallingScript(engine, ++depth);
    return isGameScript(link, writablePath, script);
  };
  return sebind::object_("caller")
      .function("callerIsGame", callerIsGame)
      .function("makeComputedObject", [&](const se::Value& lookUp) { return se::makeComputedObject(engine, lookUp); });
}

se::Value bindProfile(const DeviceProfile& profile, const HostLink& link, int boot, const Network& network) {
  return sebind::object_("profile")
      .value("platform", profile.platform.code)
      .value("isPlatformPresumed", profile.isPlatformPresumed)
      .value("isBuiltForApple", profile.isBuiltForApple)
      .value("os", profile.platform.os)
      .value("osVersion", profile.platform.osVersion)
      .value("language", profile.language)
      .value("safeArea", std::vector(profile.safeArea.begin(), profile.safeArea.end()))
      .value("stubs", profile.stubs)
      .value("seed", profile.seed)
      .value("isUnderTest", link.isUnderTest)
      .value("boot", boot)
      .function("findJavaLack", link.findJavaLack)
      .function("isOnline", &Network::isOnline, &network)
      .function("isCreatorFrom", [&link](const std::string& version) { return link.isCreatorFrom(version); });
}

void exposeMedia(EmbeddedModules& modules, se::Object* ns) {
  modules.expose(ns, {"AudioEngine", "AudioProfile"}, "device/audio.js");
  modules.expose(ns, "CanvasRenderingContext2D", "device/canvas.js");
  modules.expose(ns, "loadFont", "device/text.js");
  modules.expose(ns, {"loadImage", "saveImageData"}, "device/images.js");
  modules.expose(ns, "VideoPlayer", "device/video.js");
  modules.expose(ns, "WebView", "device/web-view.js");
}

void exposeSystem(EmbeddedModules& modules, se::Object* global, se::Object* ns) {
  modules.expose(global,
                 {"__getPlatform", "__getOS", "__getOSVersion", "__getCurrentLanguage", "__getCurrentLanguageCode",
                  "__getVersion", "__cleanScript"},
                 "device/system.js");
  modules.expose(
      ns,
      {"Device", "PlistParser", "openURL", "copyTextToClipboard", "showInputBox", "hideInputBox", "updateInputBoxRect",
       "setPreferredFramesPerSecond", "openDebugView", "setDebugViewText", "disableBatchGLCommandsToNative"},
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

void registerDevice(EmbeddedModules& modules, se::Object* global, const Services& services) {
  const DeviceProfile& profile = services.device;
  modules.provide("profile", [&] { return bindProfile(profile, services.link, services.boot, services.network); });
  modules.provide("caller", [&] { return bindCaller(modules.engine(), services.link, services.install.savesFolder); });
  modules.provide("media", [&] { return bindMedia(services.files, services.link); });
  modules.provide("painter", [&] { return bindPainter(services); });
  modules.provide("spelling", [] { return sebind::object_("spelling").function("nearestWords", nearestWords); });
  modules.provide("heap", [&] {
    return sebind::object_("heap").function("measure", [&] { return se::measureHeap(modules.engine()); });
  });
  modules.provide("spine-core", [&] { return bindSpineCore(modules.engine(), services.link); });
  modules.provide("events", bindEvents);
  modules.provide("log", [&] { return bindLog(modules.engine(), services.link); });

  const se::Value ns = jsbNamespace(global);
  sebind::object_(global).value("innerWidth", profile.width).value("innerHeight", profile.height);
  exposeMedia(modules, ns.toObject());
  exposeSystem(modules, global, ns.toObject());
  exposeBridge(modules, global, ns.toObject(), profile.platform.os);
  adaptBuiltIn(modules, global, "Math", "device/random.js");
  if (services.install.hasOwnBuiltin) adaptBuiltIn(modules, global, "JSON", "device/json.js");
  if (services.loop.isVirtual() || services.loop.leadOverWall() > 0) {
    adaptBuiltIn(modules, global, "Date", "device/date.js");
    adaptBuiltIn(modules, global, "Intl", "device/intl.js");
  }
}

}  // namespace jsb
