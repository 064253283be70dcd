#include "bindings/Modules.h"

#include <jsb/jsb_global.h>

#include <mutex>

#include "bindings/Parts.h"
#include "bindings/jsb_file_utils.h"

se::Object* __jsbObj = nullptr;

namespace jsb {
namespace {

std::mutex loopMutex;
EventLoop* runningLoop = nullptr;

}  // namespace

void setRunningLoop(EventLoop* loop) {
  const std::lock_guard lock(loopMutex);
  runningLoop = loop;
}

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
  const auto kept = std::make_shared<const Services>(services);
  engine.addAfterCleanupHook([kept] {});  // The parts refer to it until then.
  EmbeddedModules& modules = registerGlobalModule(engine, services.loop, services.link);
  se::Object* global = engine.getGlobalObject();
  jsb_register_file_utils(engine, services.files, services.link);
  registerLocalStorage(modules, global, *kept);
  registerNetwork(modules, global, *kept);
  registerHotUpdate(modules, global, *kept);
  registerDevice(modules, global, *kept);
  registerCreator(modules, global, services.install);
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
