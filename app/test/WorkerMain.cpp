#include "app/test/WorkerMain.h"

#include <unistd.h>

#include <cstdlib>

#include "app/test/FileRun.h"

namespace jsb::test {

void serveFiles(const RunSetup& setup, Channel& channel) {
  setenv("TMPDIR", setup.temporaryFolder.c_str(), 1);
  try {
    se::ScriptEngine engine;
    engine.setFatalErrorCallback([&](const std::string& reason) {
      channel.send(Aborted{{reason}});
      _exit(0);
    });
    setup.options.engine.applyTo(engine);
    // One for all files: V8 reuses compiled functions, and takes their block counters away for good when coverage
    // stops.
    const auto coverage = setup.options.coverage ? std::make_unique<se::Coverage>(engine) : nullptr;
    StepTimer timer(engine);
    const ErrorFilter filter(setup.options.ignoredErrors);
    while (const std::optional<Message> message = channel.await()) {
      FileRun({setup, engine, channel, timer, filter, coverage.get()}, std::get<Assignment>(*message).path).run();
      channel.send(FileDone{});
      channel.ring();
    }
  } catch (const std::exception& error) {
    channel.send(Unusable{error.what()});
  }
}

}  // namespace jsb::test
