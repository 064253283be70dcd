#include "bindings/Modules.h"

#include <jsb/jsb_global.h>

#include <mutex>

#include "bindings/jsb_creator2.h"
#include "bindings/jsb_creator3.h"
#include "bindings/jsb_device.h"
#include "bindings/jsb_file_utils.h"
#include "bindings/jsb_hot_update.h"
#include "bindings/jsb_local_storage.h"
#include "bindings/jsb_network.h"
#include "bindings/jsb_painter.h"

se::Object* __jsbObj = nullptr;

namespace jsb {
namespace {

std::mutex loopMutex;
EventLoop* runningLoop = nullptr;

void setRunningLoop(EventLoop* loop) {
  const std::lock_guard lock(loopMutex);
  runningLoop = loop;
}

}  // namespace

EmbeddedModules& registerGlobalModule(se::ScriptEngine& engine, EventLoop& loop, HostLink& link) {
  const auto modules = std::make_shared<EmbeddedModules>(engine);
  const se::Value jsbObject = jsbNamespace(engine.getGlobalObject());
  __jsbObj = jsbObject.toObject();
  setRunningLoop(&loop);
  engine.addBeforeCleanupHook([&loop] { loop.clear(); });
  // Finalizers may have used the loop again. The hook also keeps what it captures until then.
  engine.addAfterCleanupHook([modules, jsbObject, &loop] {
    setRunningLoop(nullptr);
    loop.clear();
    __jsbObj = nullptr;
  });
  jsb_register_global(*modules, loop, link);
  return *modules;
}

EmbeddedModules& registerModules(se::ScriptEngine& engine, const Services& services) {
  EmbeddedModules& modules = registerGlobalModule(engine, services.loop, services.link);
  se::Object* global = engine.getGlobalObject();
  jsb_register_file_utils(engine, services.files, services.link);
  jsb_register_local_storage(modules, global, services.install.savesFolder, services.install.isTemporary);
  jsb_register_network(modules, global, services);
  jsb_register_hot_update(modules, global, services.files, services.loop, services.network, services.scriptKey);
  jsb_register_device(modules, global, services);
  jsb_register_painter(modules, services);
  if (services.install.nativeSide == NativeSide::Creator2) {
    jsb_register_creator2(modules, global, services.install.hasOwnBuiltin);
  } else {
    jsb_register_creator3(modules, global, services.install.nativeSide);
  }
  if (!services.device.stubs.empty()) modules.call("device/stubs.js", "installStubs");
  return modules;
}

}  // namespace jsb

bool jsb_post(std::function<void()> work) {
  const std::lock_guard lock(jsb::loopMutex);
  if (jsb::runningLoop != nullptr) jsb::runningLoop->tasks()->post(std::move(work));
  return jsb::runningLoop != nullptr;
}

jsb::EventLoop& jsb_event_loop() {
  const std::lock_guard lock(jsb::loopMutex);
  if (jsb::runningLoop == nullptr) throw jsb::Error("there is no event loop until jsb's modules are registered");
  return *jsb::runningLoop;
}
