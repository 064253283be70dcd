#pragma once

// Creator 3's native plug-ins, the engine's events, and the way from the application to the scheduler.

#include <jsb/Plugin.h>
#include <jsb/cocos/Application.h>

#include <typeindex>

#define CC_PLUGIN_DLL_EXPORT __attribute__((visibility("default")))

/// As in Creator, `load` runs ahead of each VM: at the launch and at every restart.
#define CC_PLUGIN_ENTRY(name, load)                                                             \
  extern "C" CC_PLUGIN_DLL_EXPORT void cc_load_plugin_##name();                                 \
  JSB_PLUGIN_STAMP(jsb_plugin_stamp_##name)                                                     \
  static const jsb::events::LoadPlugins::Listener jsbPluginEntry_##name(cc_load_plugin_##name); \
  extern "C" void cc_load_plugin_##name() { load(); }

#define CC_APPLICATION_MANAGER() cc::ApplicationManager::getInstance()
#define CC_CURRENT_APPLICATION() CC_APPLICATION_MANAGER()->getCurrentApp()
#define CC_CURRENT_APPLICATION_SAFE() CC_APPLICATION_MANAGER()->getCurrentAppSafe()
#define CC_CURRENT_ENGINE() CC_CURRENT_APPLICATION_SAFE()->getEngine()

namespace cc {

using jsb::ScriptEngineEvent;

namespace events {

using namespace jsb::events;

// The headless phone has no cause to send these. Native code may.
using LowMemory = jsb::Event<struct LowMemoryName>;
using Orientation = jsb::Event<struct OrientationName, int>;
using Resize = jsb::Event<struct ResizeName, int, int, std::uint32_t>;
using WindowDestroy = jsb::Event<struct WindowDestroyName, std::uint32_t>;
using WindowRecreated = jsb::Event<struct WindowRecreatedName, std::uint32_t>;

}  // namespace events

class BaseEngine : public JSB_COCOS_NAMESPACE::Application {
 public:
  using Ptr = std::shared_ptr<BaseEngine>;
  using SchedulerPtr = std::shared_ptr<JSB_COCOS_NAMESPACE::Scheduler>;

  bool isInited() const { return se::ScriptEngine::getInstance()->isValid(); }
};

class BaseApplication : public JSB_COCOS_NAMESPACE::Application {
 public:
  BaseEngine::Ptr getEngine() const {
    static BaseEngine engine;
    return {std::shared_ptr<void>(), &engine};
  }
};

class ApplicationManager {
 public:
  using ApplicationPtr = std::shared_ptr<BaseApplication>;

  static ApplicationManager* getInstance() {
    static ApplicationManager instance;
    return &instance;
  }
  ApplicationPtr getCurrentApp() { return {std::shared_ptr<void>(), &_application}; }
  ApplicationPtr getCurrentAppSafe() { return getCurrentApp(); }

 private:
  BaseApplication _application;
};

/// The bus of Creator 3.6, which has one event.
namespace plugin {

enum class BusType { SCRIPT_ENGINE };
enum class ScriptEngineEvent { POST_INIT };

class Listener {
 public:
  explicit Listener(BusType /*bus*/, const char* /*name*/ = nullptr) {}

  /// A plug-in is loaded ahead of each VM, so a callback of the same type replaces the one from the time before.
  template <class Callback>
  void receive(Callback callback) {
    _listeners[typeid(Callback)].bind([callback](cc::ScriptEngineEvent event) mutable {
      if (event == cc::ScriptEngineEvent::AFTER_INIT) callback(ScriptEngineEvent::POST_INIT);
    });
  }

 private:
  std::map<std::type_index, events::ScriptEngine::Listener> _listeners;
};

}  // namespace plugin
}  // namespace cc
