// The functions of <jsb/jsb_global.h>: for embedders who boot as Cocos does, step by step and over its singletons.

#include <jsb/jsb_global.h>

#include "host/BuildProfile.h"
#include "host/Phone.h"
#include "runtime/files/SharedFileUtils.h"

namespace jsb {
namespace {

/// Never destroyed, since the engine that uses it may outlive the static destructors.
Phone& sharedPhone() {
  static auto* const phone = new Phone;
  return *phone;
}

/// A member of the standard delegate, over whichever FileUtils and key are current when it is called.
template <class Member>
auto overSharedFiles(Member se::ScriptEngine::FileOperationDelegate::*member) {
  return [member](const auto&... arguments) {
    FileUtils& files = *FileUtils::getInstance();
    const ScriptSource scripts(files, sharedPhone().options.key);
    return (makeStandardDelegate(*se::ScriptEngine::getInstance(), files, scripts).*member)(arguments...);
  };
}

std::string readSharedScript(const std::string& name) {
  if (name == BuildProfile::kBuiltin && ScriptSource(*FileUtils::getInstance()).locate(name).empty()) {
    return std::string(embeddedScript("jsb-builtin.js"));
  }
  return overSharedFiles(&se::ScriptEngine::FileOperationDelegate::onGetStringFromFile)(name);
}

}  // namespace
}  // namespace jsb

void jsb_add_builtin(jsb::Package& package) {
  package.addBuiltIn(jsb::BuildProfile::kBuiltin, std::string(jsb::embeddedScript("jsb-builtin.js")));
}

void jsb_set_xxtea_key(const std::string& key) { jsb::sharedPhone().options.key = key; }

void jsb_init_file_operation_delegate() {
  using Delegate = se::ScriptEngine::FileOperationDelegate;
  se::ScriptEngine::getInstance()->setFileOperationDelegate(
      {jsb::overSharedFiles(&Delegate::onGetDataFromFile), jsb::readSharedScript,
       jsb::overSharedFiles(&Delegate::onCheckFileExist), jsb::overSharedFiles(&Delegate::onGetFullPath)});
}

bool jsb_register_all_modules() {
  se::ScriptEngine& engine = *se::ScriptEngine::getInstance();
  if (!engine.getFileOperationDelegate().isValid()) jsb_init_file_operation_delegate();
  engine.addRegisterCallback([&engine](se::Object*) {
    const std::shared_ptr<jsb::FileUtils> files = jsb::holdSharedFileUtils();
    jsb::sharedPhone().equip(engine, *files, {files->getWritablePath()});
    engine.addAfterCleanupHook([files] {});  // The hook holds them until then.
    return true;
  });
  jsb::sharedPhone().prepareVm(engine);
  return true;
}

bool jsb_register_global_variables(se::Object* /*global*/) {
  // They may have come with all the modules.
  if (!jsb::sharedPhone().hasVm()) jsb::sharedPhone().equipWithGlobals(*se::ScriptEngine::getInstance());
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
  jsb::Phone& phone = jsb::sharedPhone();
  if (!phone.hasVm()) throw jsb::Error("jsb_tick() needs a VM that was started after jsb_register_all_modules()");
  const bool wasAsked = phone.link.wantsClose || phone.link.wantsRestart;
  const std::optional<std::uint64_t> ticks = wasAsked ? std::nullopt : phone.ticksUntilDue();
  if (ticks) phone.tick(*ticks);
  if (phone.link.wantsClose) return phone.close(), jsb::TickResult::Close;
  if (phone.link.wantsRestart) return jsb::TickResult::Restart;
  return ticks ? jsb::TickResult::Busy : jsb::TickResult::Idle;
}
