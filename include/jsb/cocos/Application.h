#pragma once

// The ways in which bindings reach the running game: its scheduler, its restart and its events.

#include <jsb/Events.h>
#include <jsb/cocos/Macros.h>
#include <jsb/cocos/Services.h>

#define CC_REPEAT_FOREVER (jsb::cocos::Scheduler::kForever)

#define EVENT_COME_TO_FOREGROUND "event_come_to_foreground"
#define EVENT_COME_TO_BACKGROUND "event_come_to_background"
#define EVENT_ON_PAUSE "event_on_pause"
#define EVENT_ON_RESUME "event_on_resume"
#define EVENT_RESTART_VM "event_restart_vm"
#define EVENT_CLOSE "event_close"

namespace JSB_COCOS_NAMESPACE {

using jsb::KeyboardEvent;
using jsb::TouchEvent;
using jsb::TouchInfo;
using ccSchedulerFunc = jsb::cocos::Scheduler::Callback;

// Classes and no aliases, since Cocos code declares them ahead.
class Scheduler : public jsb::cocos::Scheduler {};

/// The command does the other work of Cocos' application.
class Application {
 public:
  static Application* getInstance() {
    static Application instance;
    return &instance;
  }
  std::shared_ptr<Scheduler> getScheduler() const {
    static Scheduler scheduler;
    return {std::shared_ptr<void>(), &scheduler};
  }
  // These act after the frame.
  void restart() { jsb::events::RestartRequest::broadcast(); }
  void close() { jsb::events::CloseRequest::broadcast(); }
  void end() { close(); }
};

class CustomEvent {
 public:
  virtual ~CustomEvent() = default;

  std::string name;
  union {
    void* ptrVal;
    long longVal;
    int intVal;
    short shortVal;
    char charVal;
    bool boolVal;
  } args[10] = {};
};

/// Events by name, as until Creator 3.6: native code's own, and those of the EVENT_ macros.
class EventDispatcher {
 public:
  using CustomEventListener = std::function<void(const CustomEvent&)>;

  static std::uint32_t addCustomEventListener(const std::string& name, const CustomEventListener& listener) {
    static std::uint32_t latest = 0;
    Listeners& added = listeners()[{name, ++latest}];
    added.custom.bind([name, listener](const CustomEvent& event) { event.name == name ? listener(event) : void(); });
    const auto hear = [name, listener] {
      CustomEvent event;
      event.name = name;
      listener(event);
    };
    if (name == EVENT_COME_TO_BACKGROUND || name == EVENT_ON_PAUSE) added.pause.bind(hear);
    if (name == EVENT_COME_TO_FOREGROUND || name == EVENT_ON_RESUME) added.resume.bind(hear);
    if (name == EVENT_RESTART_VM) added.restart.bind(hear);
    if (name == EVENT_CLOSE) added.close.bind(hear);
    return latest;
  }
  static void removeCustomEventListener(const std::string& name, std::uint32_t id) { listeners().erase({name, id}); }
  static void removeAllCustomEventListeners(const std::string& name) {
    std::erase_if(listeners(), [&](const auto& entry) { return entry.first.first == name; });
  }
  static void dispatchCustomEvent(const CustomEvent& event) { Custom::broadcast(event); }

 private:
  using Custom = jsb::Event<CustomEvent, const CustomEvent&>;

  struct Listeners {
    Custom::Listener custom;
    jsb::events::EnterBackground::Listener pause;
    jsb::events::EnterForeground::Listener resume;
    jsb::events::RestartVM::Listener restart;
    jsb::events::Close::Listener close;
  };
  using ByNameAndId = std::map<std::pair<std::string, std::uint32_t>, Listeners>;

  static ByNameAndId& listeners() {
    static auto* const all = new ByNameAndId;  // Static destructors may remove theirs.
    return *all;
  }
};

}  // namespace JSB_COCOS_NAMESPACE
