#include "app/test/WorkerMain.h"

#include <unistd.h>

#include "app/test/FileRun.h"

namespace jsb::test {

void serveFiles(const RunSetup& setup, Channel& channel) {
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
    std::optional<TemporaryFolder> writable;
    while (const std::optional<Message> message = channel.await()) {
      // Most files write nothing, and a folder that has stayed empty is as good as a new one.
      std::error_code gone;
      if (!writable || !std::filesystem::is_empty(writable->path(), gone)) writable.emplace(setup.temporaryFolder);
      FileRun({setup, engine, channel, timer, filter, coverage.get()}, std::get<Assignment>(*message).path,
              writable->path())
          .run();
      channel.send(FileDone{});
      channel.ring();
    }
  } catch (const std::exception& error) {
    channel.send(Unusable{error.what()});
  }
}

}  // namespace jsb::test
