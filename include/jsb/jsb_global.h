#pragma once

// Cocos' start-up functions, over FileUtils::getInstance() and ScriptEngine::getInstance(). A host of your own does:
//
//     jsb_set_xxtea_key(key);
//     jsb_init_file_operation_delegate();
//     jsb_register_all_modules();
//     se::ScriptEngine::getInstance()->start();
//     jsb_run_script("jsb-adapter/jsb-builtin.js");
//     jsb_run_script("main.js");
//     while (jsb_tick() == jsb::TickResult::Busy) {}

#include <jsb/EventLoop.h>
#include <jsb/Package.h>
#include <jsb/se/ScriptEngine.h>

namespace jsb {

enum class TickResult {
  Busy,
  Idle,     ///< Nothing is pending. A package's own builtin never gets there.
  Restart,  ///< A script asked for it: go on from jsb_register_all_modules().
  Close,
};

}  // namespace jsb

/// The `jsb` namespace, from the registering of the modules until cleanup. Borrowed.
extern se::Object* __jsbObj;

/// Puts jsb's own `jsb-adapter/jsb-builtin.js` beneath the package's files, for a delegate that reads FileUtils itself.
void jsb_add_builtin(jsb::Package& package);

void jsb_set_xxtea_key(const std::string& key);
/// Scripts come through FileUtils, and a `.jsc` wins over its `.js`. Where there is no
/// `jsb-adapter/jsb-builtin.js`, that name gives jsb's own.
void jsb_init_file_operation_delegate();
/// Has the next start() install all of jsb's modules, as an offline Android phone with saves in the writable path.
bool jsb_register_all_modules();
/// A register callback for `jsb`, `require`, `requireModule` and the other globals alone.
bool jsb_register_global_variables(se::Object* global);

bool jsb_run_script(const std::string& path, se::Value* result = nullptr);
/// `requireModule`. A failure is reported as uncaught.
bool jsb_run_script_module(const std::string& path, se::Value* result = nullptr);

/// Runs the next frame in which something is due, on the virtual clock.
jsb::TickResult jsb_tick();

/// The clock and task queue of the running VM, under the command too: where a module's asynchronous work belongs.
jsb::EventLoop& jsb_event_loop();

/// Has `work` run on the engine's thread in the next frame. Safe from any thread. False if no VM is running.
bool jsb_post(std::function<void()> work);
