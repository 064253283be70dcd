#pragma once

// What happens to a game, for native code to hear. Creator 3 knows these as `cc::events`. jsb sends each on the
// engine's thread.

#include <cstdint>
#include <functional>
#include <tuple>
#include <typeinfo>
#include <utility>
#include <vector>

namespace jsb {
namespace detail {

/// The listeners of one event, in the order in which they came. The program and its plug-ins share it.
class Channel;
using Hear = std::function<void(const void* arguments)>;

Channel& channelOf(const std::type_info& event);
std::uint64_t subscribe(Channel& channel, Hear hear);
void unsubscribe(Channel& channel, std::uint64_t subscription);
bool hasListeners(Channel& channel);
void broadcast(Channel& channel, const void* arguments);

}  // namespace detail

/// `Name` is any type that tells this event from the others.
template <class Name, class... Parameters>
class Event {
  using Arguments = std::tuple<Parameters&...>;

 public:
  /// Hears the event for as long as it lives. One that is bound during a broadcast hears the next.
  class Listener {
   public:
    Listener() = default;
    explicit Listener(std::function<void(Parameters...)> callback) { bind(std::move(callback)); }
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener() { reset(); }

    /// Replaces the earlier callback.
    bool bind(std::function<void(Parameters...)> callback) {
      reset();
      if (!callback) return false;
      _subscription = detail::subscribe(channel(), [this, callback = std::move(callback)](const void* arguments) {
        if (_isEnabled) std::apply(callback, *static_cast<const Arguments*>(arguments));
      });
      return true;
    }
    void reset() { detail::unsubscribe(channel(), std::exchange(_subscription, 0)); }
    void enable() { _isEnabled = true; }
    void disable() { _isEnabled = false; }
    bool isEnabled() const { return _isEnabled; }

   private:
    std::uint64_t _subscription = 0;
    bool _isEnabled = true;
  };

  static void broadcast(Parameters... given) {
    const Arguments arguments(given...);
    detail::broadcast(channel(), &arguments);
  }
  static bool isHeard() { return detail::hasListeners(channel()); }

 private:
  static detail::Channel& channel() {
    static detail::Channel& found = detail::channelOf(typeid(Event));
    return found;
  }
};

enum class ScriptEngineEvent { BEFORE_INIT, AFTER_INIT, BEFORE_CLEANUP, AFTER_CLEANUP };

/// In window pixels from the top left.
struct TouchInfo {
  float x = 0;
  float y = 0;
  int index = 0;
};

struct TouchEvent {
  enum class Type { BEGAN, MOVED, ENDED, CANCELLED, UNKNOWN };

  std::vector<TouchInfo> touches;
  Type type = Type::UNKNOWN;
  std::uint32_t windowId = 1;
};

struct KeyboardEvent {
  enum class Action { PRESS, RELEASE, REPEAT, UNKNOWN };

  int key = -1;
  Action action = Action::UNKNOWN;
  std::uint32_t windowId = 1;
  bool altKeyActive = false, ctrlKeyActive = false, metaKeyActive = false, shiftKeyActive = false;
};

namespace events {

/// Ahead of each VM, once the one before it is gone. CC_PLUGIN_ENTRY listens to it.
using LoadPlugins = Event<struct LoadPluginsName>;
using ScriptEngine = Event<struct ScriptEngineName, ScriptEngineEvent>;
/// These two come while the VM that is about to end can still run scripts.
using RestartVM = Event<struct RestartVMName>;
using Close = Event<struct CloseName>;

using BeforeTick = Event<struct BeforeTickName>;
/// With the seconds since the last one, just ahead of the scripts' own tick.
using Tick = Event<struct TickName, float>;
using AfterTick = Event<struct AfterTickName>;
/// After the frame in which a scene of another name has begun.
using SceneLoad = Event<struct SceneLoadName>;

// Native code hears these before the scripts do.
using EnterBackground = Event<struct EnterBackgroundName>;
using EnterForeground = Event<struct EnterForegroundName>;
using Touch = Event<struct TouchName, const TouchEvent&>;
using Keyboard = Event<struct KeyboardName, const KeyboardEvent&>;

// Broadcast one of these two to ask for what a script's `__restartVM()` or `close()` does.
using RestartRequest = Event<struct RestartRequestName>;
using CloseRequest = Event<struct CloseRequestName>;

}  // namespace events
}  // namespace jsb
