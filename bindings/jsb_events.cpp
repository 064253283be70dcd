#include <jsb/Events.h>
#include <jsb/sebind.h>

#include "bindings/Parts.h"

namespace jsb {
namespace {

/// `input` is an InputEvent of js/device/input.js.
void announceInput(se::Object* input) {
  static const std::map<std::string, TouchEvent::Type> kTouches{{"touchStart", TouchEvent::Type::BEGAN},
                                                                {"touchMove", TouchEvent::Type::MOVED},
                                                                {"touchEnd", TouchEvent::Type::ENDED},
                                                                {"touchCancel", TouchEvent::Type::CANCELLED}};
  const std::string type = input->get("type").toString();
  if (type == "pause") events::EnterBackground::broadcast();
  if (type == "resume") events::EnterForeground::broadcast();
  if (type == "keyDown" || type == "keyUp") {
    using Action = KeyboardEvent::Action;
    events::Keyboard::broadcast({input->get("keyCode").toInt32(), type == "keyDown" ? Action::PRESS : Action::RELEASE});
  }
  if (const auto touch = kTouches.find(type); touch != kTouches.end() && events::Touch::isHeard()) {
    const se::Value id = input->get("id");
    const TouchInfo finger{input->get("x").toFloat(), input->get("y").toFloat(), id.isNumber() ? id.toInt32() : 0};
    events::Touch::broadcast({{finger}, touch->second});
  }
}

}  // namespace

se::Value bindEvents() { return sebind::object_("events").function("announce", announceInput); }

}  // namespace jsb
