#include "app/test/WorkerMain.h"

#include <unistd.h>

#include "app/test/FileRun.h"

namespace jsb::test {

void serveFiles(const RunSetup& setup, Channel& channel, const WorkerPool::NextFile& nextFile) {
  // Nothing is cleaned up, since that may not end.
  const auto abort = [&channel](Failure cause) {
    channel.send(Aborted{std::move(cause)});
    _exit(0);
  };
  try {
    se::ScriptEngine engine;
    engine.setFatalErrorCallback([&](const std::string& reason) { abort({reason}); });
    FileRun::preloadLibrary(engine);
    setup.options.engine.applyTo(engine);
    // One for all files: V8 reuses compiled functions, and they lose their block counters when coverage stops.
    const auto coverage = setup.options.coverage ? std::make_unique<se::Coverage>(engine) : nullptr;
    StepTimer timer(engine);
    Transpiler transpiler(setup.options.engine.chosenCacheFolder());
    std::optional<TemporaryFolder> writable;
    while (const std::string* name = nextFile()) {
      // Most files write nothing, and a folder that has stayed empty is as good as a new one.
      std::error_code gone;
      if (!writable || !std::filesystem::is_empty(writable->path(), gone)) writable.emplace(setup.temporaryFolder);
      FileRun::run({setup, engine, channel, timer, coverage.get(), transpiler}, setup.jobs.at(*name), writable->path(),
                   abort);
    }
  } catch (const std::exception& error) {
    channel.send(Unusable{error.what()});
  }
}

}  // namespace jsb::test
