#include "bindings/Modules.h"

#include <jsb/jsb_global.h>

#if __has_include("bindings/jsb_file_utils.h")
#include "bindings/jsb_file_utils.h"
#endif
#if __has_include("bindings/jsb_hot_update.h")
#include "bindings/jsb_hot_update.h"
#endif
#if __has_include("bindings/jsb_local_storage.h")
#include "bindings/jsb_local_storage.h"
#endif
#if __has_include("bindings/jsb_network.h")
#include "bindings/jsb_network.h"
#endif

se::Object* __jsbObj = nullptr;

namespace jsb {
namespace {

EventLoop* runningLoop = nullptr;

}  // namespace

EmbeddedModules& registerGlobalModule(se::ScriptEngine& engine, EventLoop& loop, HostRequests& requests) {
  const auto modules = std::make_shared<EmbeddedModules>(engine);
  const se::Value jsbObject = jsbNamespace(engine.getGlobalObject());
  __jsbObj = jsbObject.toObject();
  runningLoop = &loop;
  engine.addBeforeCleanupHook([&loop] { loop.clear(); });
  // Finalizers may have used the loop again. The hook also keeps what it captures until then.
  engine.addAfterCleanupHook([modules, jsbObject, &loop] {
    loop.clear();
    __jsbObj = nullptr;
    runningLoop = nullptr;
  });
  jsb_register_global(*modules, loop, requests);
  return *modules;
}

EmbeddedModules& registerModules(se::ScriptEngine& engine, const Services& services) {
  EmbeddedModules& modules = registerGlobalModule(engine, services.loop, services.requests);
  se::Object* global = engine.getGlobalObject();
#if __has_include("bindings/jsb_file_utils.h")
  jsb_register_file_utils(global, services.files);
#endif
#if __has_include("bindings/jsb_local_storage.h")
  jsb_register_local_storage(modules, global, services.savesFolder);
#endif
#if __has_include("bindings/jsb_network.h")
  jsb_register_network(modules, global, services.files, services.loop, services.network);
#endif
#if __has_include("bindings/jsb_hot_update.h")
  jsb_register_hot_update(modules, global, services.files, services.loop, services.network);
#endif
#if __has_include("bindings/jsb_device.h")
  jsb_register_device(modules, global, services.device, services.files, services.loop,
                      {.boot = services.boot, .ownBuiltin = services.packageHasBuiltin});
#endif
  return modules;
}

}  // namespace jsb

jsb::EventLoop& jsb_event_loop() {
  if (jsb::runningLoop == nullptr) throw jsb::Error("there is no event loop until jsb's modules are registered");
  return *jsb::runningLoop;
}
