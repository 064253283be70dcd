#include "bindings/Modules.h"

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

namespace jsb {

EmbeddedModules& registerModules(se::ScriptEngine& engine, const Services& services) {
  const auto owned = std::make_shared<EmbeddedModules>(engine);
  EmbeddedModules& modules = *owned;
  engine.addBeforeCleanupHook([&loop = services.loop] { loop.clear(); });
  engine.addAfterCleanupHook([owned, &loop = services.loop] { loop.clear(); });

  [[maybe_unused]] se::Object* global = engine.getGlobalObject();
  jsb_register_global(modules, services.loop, services.requests);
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

void runTick(se::ScriptEngine& engine, EventLoop& loop, double vmStartedAt, std::uint64_t ticks) {
  const se::AutoHandleScope scope;
  loop.advance(ticks);
  engine.mainLoopUpdate();
  if (!engine.isTerminated()) loop.dispatch();
  const se::Value gameTick = engine.getGlobalObject()->get("gameTick");
  if (gameTick.isFunction()) gameTick.toObject()->call({se::Value(loop.now() - vmStartedAt)}, engine.getGlobalObject());
}

}  // namespace jsb
