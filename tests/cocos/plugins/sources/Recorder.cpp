// Three native plug-ins of Creator 3 in one library, which between them register in each way and hear each event.

#include "application/ApplicationManager.h"
#include "bindings/event/EventDispatcher.h"
#include "bindings/sebind/sebind.h"
#include "cocos.h"
#include "engine/EngineEvents.h"
#include "plugins/Plugins.h"
#include "plugins/bus/EventBus.h"

static_assert(COCOS_VERSION >= 30800);

namespace {

std::string heard;
int ticks = 0;
float seconds = 0;

std::function<void()> noting(const char* word) {
  return [word] { heard += cc::StringUtil::format("%s ", word); };
}

std::shared_ptr<cc::Scheduler> scheduler() {
  return CC_APPLICATION_MANAGER()->getCurrentApp()->getEngine()->getScheduler();
}

struct Recorder {};

bool registerRecorder(se::Object* global) {
  noting("register")();
  return sebind::class_<Recorder>("recorder")
      .staticFunction("take", [] { return std::exchange(heard, ""); })
      .staticFunction("time", [] { return std::tuple(ticks, std::lround(seconds * 1000)); })
      .staticFunction("restart", [] { CC_CURRENT_APPLICATION()->restart(); })
      .staticFunction("close", [] { CC_CURRENT_APPLICATION()->close(); })
      .staticFunction("schedule",
                      [](const std::string& key, float interval, unsigned repeat, float delay,
                         std::function<void(float)> callback) {
                        scheduler()->schedule(std::move(callback), &heard, interval, repeat, delay, false, key);
                      })
      .staticFunction("unschedule", [](const std::string& key) { scheduler()->unschedule(key, &heard); })
      .staticFunction("isScheduled", [](const std::string& key) { return scheduler()->isScheduled(key, &heard); })
      .staticFunction("pause",
                      [](bool on) { on ? scheduler()->pauseTarget(&heard) : scheduler()->resumeTarget(&heard); })
      .staticFunction("work",
                      [](const std::function<void(int)>& done) {
                        cc::LegacyThreadPool::getDefaultThreadPool()->pushTask([done](int) {
                          CC_CURRENT_ENGINE()->getScheduler()->performFunctionInCocosThread([done] { done(42); });
                        });
                      })
      .install(global);
}

void loadThroughBus() {
  static cc::plugin::Listener listener(cc::plugin::BusType::SCRIPT_ENGINE);
  listener.receive([](cc::plugin::ScriptEngineEvent event) {
    if (event == cc::plugin::ScriptEngineEvent::POST_INIT)
      se::ScriptEngine::getInstance()->addRegisterCallback(registerRecorder);
  });
}

void loadDirectly() {
  se::ScriptEngine::getInstance()->addRegisterCallback(
      [](se::Object*) { return __jsbObj->setProperty("direct", se::Value(true)); });
}

void loadListeners() {
  using namespace cc::events;
  static ScriptEngine::Listener stages;
  stages.bind([](cc::ScriptEngineEvent event) {
    noting(std::array{"beforeInit", "afterInit", "beforeCleanup", "afterCleanup"}[static_cast<int>(event)])();
    if (event == cc::ScriptEngineEvent::AFTER_INIT) scheduler()->performFunctionInCocosThread(noting("posted"));
  });
  static const RestartVM::Listener restart(noting("restart"));
  static const EnterBackground::Listener background(noting("background"));
  static const EnterForeground::Listener foreground(noting("foreground"));
  static const SceneLoad::Listener scene(noting("scene"));
  static const Close::Listener close(
      [] { CC_LOG_WARNING("closed with %s VM", CC_CURRENT_ENGINE()->isInited() ? "a" : "no"); });
  static const Tick::Listener tick([](float elapsed) { ++ticks, seconds += elapsed; });
  static const Touch::Listener touch([](const cc::TouchEvent& event) {
    heard += cc::StringUtil::format("touch%d@%g ", static_cast<int>(event.type), event.touches.at(0).x);
  });
  static const Keyboard::Listener key([](const cc::KeyboardEvent& event) {
    if (event.action == cc::KeyboardEvent::Action::PRESS) heard += cc::StringUtil::format("key%d ", event.key);
  });
  static AfterTick::Listener once;
  once.bind([] { noting("afterTick")(), once.reset(); });
  [[maybe_unused]] static const auto byName = cc::EventDispatcher::addCustomEventListener(
      EVENT_COME_TO_BACKGROUND, [](const cc::CustomEvent& event) { heard += event.name + ' '; });
}

}  // namespace

CC_PLUGIN_ENTRY(through_bus, loadThroughBus);
CC_PLUGIN_ENTRY(directly, loadDirectly)
CC_PLUGIN_ENTRY(listeners, loadListeners)
