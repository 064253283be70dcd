#include "app/rehearse/StorageProbe.h"

#include "host/EarlierInstall.h"
#include "host/Processes.h"

namespace jsb {
namespace {

void tellOfNamedStorage(GameRun& run, Worker& worker) {
  Application& application = run.playthrough.application;
  const ScriptSource& scripts = application.scripts();
  const std::string entry = scripts.readLocated(scripts.locate(application.game().profile.entry));
  if (entry.find(kSearchPathsKey) != std::string::npos) return;
  run.check([&] { run.playthrough.boot(); });
  const std::string& writable = application.writablePath();
  for (const std::string& folder : application.files().getSearchPaths()) {
    if (folder.starts_with(writable) && folder != writable)
      return worker.send("folder", folder.substr(writable.size()));
  }
}

}  // namespace

std::optional<std::string> findNamedStorage(const RunOptions& options) {
  std::optional<std::string> name;
  const auto work = [&options](Worker& worker) {
    // Nothing that this boot does may be seen outside it. What goes wrong in it will do so again in the rehearsal.
    RunOptions own = options;
    own.application.network = {};
    own.application.allowWrite.clear();
    own.engine.inspectPort.reset();
    const auto abandon = [&worker](const RunResult&) { worker.abandon({Problem::Kind::Stopped, ""}); };
    GameRun::perform(own, {[](LogLevel, std::string_view) {}, [] {}, [](const RunResult&) {}, abandon},
                     [&worker](GameRun& run) { tellOfNamedStorage(run, worker); });
    worker.finishJob();
  };
  Processes{.jobCount = 1,
            .work = work,
            .onMessage = [&name](std::size_t, const std::string&, const nlohmann::json& body) { name = body; },
            .onEnd = [](std::size_t, double, const std::optional<Problem>&) {}}
      .run();
  return name;
}

}  // namespace jsb
