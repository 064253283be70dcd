// The jsb command with a native module that calls scripts back from the event loop, and lets exceptions through.

#include <jsb/Command.h>
#include <jsb/jsb_global.h>
#include <jsb/sebind.h>

#include <cstdlib>

namespace {

bool registerLater(se::Object* global) {
  if (std::getenv("REFUSE_TO_REGISTER") != nullptr) throw std::logic_error("no licence");
  sebind::object_(global).function("later", [](const se::Value& wantsNumber) {
    jsb_event_loop().tasks()->post([wantsNumber] { wantsNumber.toObject()->invoke({}).toNumber(); });
  });
  return true;
}

}  // namespace

int main(int argc, char** argv) { return jsb::runCommand(argc, argv, {.modules = {registerLater}}); }
