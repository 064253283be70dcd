// The jsb command with a native module that misbehaves on request.

#include <jsb/Command.h>
#include <jsb/sebind.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

int main(int argc, char** argv) {
  const auto registerFaults = [](se::Object* global) {
    return global->setProperty("faults", sebind::object_("faults")
                                             .function("crash", [] { std::raise(SIGKILL); })
                                             .function("hang", [] { pause(); })
                                             .function("print", [] { std::puts("from native code"); }));
  };
  return jsb::runCommand(argc, argv, {.modules = {registerFaults}});
}
