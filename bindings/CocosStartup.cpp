// The functions of <jsb/jsb_global.h>: the host for embedders who boot as Cocos does.

#include <jsb/jsb_global.h>

#include "bindings/Frames.h"
#include "bindings/Modules.h"

namespace jsb {
namespace {

struct SharedHost {
  std::string key;
  EventLoop loop;
  Network network;
  HostRequests requests;
  DeviceProfile device;
  std::optional<Frames> frames;
  int boots = 0;

  void beginVm(se::ScriptEngine& engine) {
    requests = {};
    frames.emplace(engine, loop);
    engine.addBeforeCleanupHook([this] { frames.reset(); });
  }
};

/// Never destroyed, since the engine that uses it may outlive the static destructors.
SharedHost& sharedHost() {
  static auto* const host = new SharedHost;
  return *host;
}

/// A member of the standard delegate, over whichever FileUtils and key are current when it is called.
template <class Member>
auto overSharedFiles(Member se::ScriptEngine::FileOperationDelegate::*member) {
  return [member](const auto&... arguments) {
    FileUtils& files = *FileUtils::getInstance();
    const ScriptSource scripts(files, sharedHost().key);
    return (makeStandardDelegate(*se::ScriptEngine::getInstance(), files, scripts).*member)(arguments...);
  };
}

}  // namespace
}  // namespace jsb

void jsb_add_builtin(jsb::Package& package) {
  package.addBuiltIn(jsb::kBuiltinScript, std::string(jsb::embeddedScript("jsb-builtin.js")));
}

void jsb_set_xxtea_key(const std::string& key) { jsb::sharedHost().key = key; }

void jsb_init_file_operation_delegate() {
  using Delegate = se::ScriptEngine::FileOperationDelegate;
  se::ScriptEngine::getInstance()->setFileOperationDelegate(
      {jsb::overSharedFiles(&Delegate::onGetDataFromFile), jsb::overSharedFiles(&Delegate::onGetStringFromFile),
       jsb::overSharedFiles(&Delegate::onCheckFileExist), jsb::overSharedFiles(&Delegate::onGetFullPath)});
}

bool jsb_register_all_modules() {
  se::ScriptEngine& engine = *se::ScriptEngine::getInstance();
  if (!engine.getFileOperationDelegate().isValid()) jsb_init_file_operation_delegate();
  engine.addRegisterCallback([&engine](se::Object*) {
    jsb::SharedHost& host = jsb::sharedHost();
    jsb::FileUtils& files = *jsb::FileUtils::getInstance();
    files.setTaskQueue(host.loop.tasks());
    host.beginVm(engine);
    jsb::registerModules(engine, {files, host.loop, host.network, host.requests, host.device, files.getWritablePath(),
                                  host.key, true, host.boots++});
    return true;
  });
  return true;
}

bool jsb_register_global_variables(se::Object* /*global*/) {
  se::ScriptEngine& engine = *se::ScriptEngine::getInstance();
  jsb::SharedHost& host = jsb::sharedHost();
  if (host.frames) return true;  // They came with all the modules.
  host.beginVm(engine);
  jsb::registerGlobalModule(engine, host.loop, host.requests);
  return true;
}

bool jsb_run_script(const std::string& path, se::Value* result) {
  const se::AutoHandleScope scope;
  return se::ScriptEngine::getInstance()->runScript(path, result);
}

bool jsb_run_script_module(const std::string& path, se::Value* result) {
  se::Object* global = se::ScriptEngine::getInstance()->getGlobalObject();
  const se::Value requireModule = global != nullptr ? global->get("requireModule") : se::Value();
  return requireModule.isFunction() && requireModule.toObject()->call({se::Value(path)}, nullptr, result);
}

jsb::TickResult jsb_tick() {
  jsb::SharedHost& host = jsb::sharedHost();
  if (!host.frames) throw jsb::Error("jsb_tick() needs a VM that was started after jsb_register_all_modules()");
  const bool wasAsked = host.requests.close || host.requests.restart;
  const std::optional<std::uint64_t> ticks = wasAsked ? std::nullopt : host.frames->ticksUntilDue();
  if (ticks) host.frames->tick(*ticks);
  if (host.requests.close) return jsb::TickResult::Close;
  if (host.requests.restart) return jsb::TickResult::Restart;
  return ticks ? jsb::TickResult::Busy : jsb::TickResult::Idle;
}
