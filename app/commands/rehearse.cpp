#include "app/Interrupts.h"
#include "app/commands/Commands.h"
#include "app/rehearse/EarlierInstall.h"
#include "app/rehearse/TrialUpdate.h"
#include "app/rehearse/UpdateWitness.h"
#include "app/run/GameRun.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"
#include "runtime/files/disk/Disk.h"
#include "runtime/storage/SaveStore.h"
#include "runtime/update/ManifestJson.h"

namespace jsb {
namespace {

struct RehearseCall {
  std::string package;
  std::string updateFolder;
  std::string manifest;
  std::string earlierInstall;
  std::vector<std::string> overlays;
  ApplicationOptions application;
  EngineOptions engine;
  RunOptions run;
};

/// Returns the paths of the new files, or nothing if the update failed.
std::optional<std::vector<std::string>> applyUpdate(const RehearseCall& call, Application& application,
                                                    const std::string& storagePath, Report& report) {
  const ScopedLogSink sink(
      [&report](LogLevel level, std::string_view message) { printLog(level, report.warnings.emplace_back(message)); });
  FileUtils& files = application.files();
  const FileUtils::Paths coldStartPaths = files.getOriginalSearchPaths();
  const UpdateServices services{files, application.network(), application.loop(), call.application.key,
                                application.hasTemporaryInstall()};
  TrialUpdate trial(services, storagePath, call.updateFolder, report);
  if (!trial.run(call.manifest.empty() ? findPackagedManifest(files) : call.manifest)) return std::nullopt;

  // The player closes the app, so only what is saved can bring the update back.
  files.setSearchPaths(coldStartPaths);
  FileUtils::Paths saved = trial.manager().getLocalManifest()->fullSearchPaths();
  for (const std::string& folder : files.getSearchPaths()) saved.push_back(folder);
  SaveStore(concat(application.writablePath(), SaveStore::kFileName), SaveStore::Lifetime::Temporary)
      .setItem(kSearchPathsKey, formatStringList(saved));
  return trial.manager().installedPaths();
}

void bootUpdatedGame(const RehearseCall& call, Application& application, UpdateWitness& witness, Report& report) {
  const std::vector<std::string> warnings = report.warnings;
  report = GameRun(application, call.run).play(report);
  report.warnings.insert(report.warnings.begin(), warnings.begin(), warnings.end());
  if (!report.ok()) report.errors.push_back({"the game does not pass after the update"});
  for (std::string& problem : witness.problems()) report.errors.push_back({std::move(problem)});
}

void rehearse(const RehearseCall& call, Report& report) {
  Game game = Game::open(call.package, call.overlays);
  game.checkBootable();
  if (disk::inspect(call.updateFolder).kind != FileKind::Directory) throw Error(call.updateFolder + ": no such folder");

  deferInterrupts();
  se::ScriptEngine engine;
  call.engine.applyTo(engine);
  Application application(engine, std::move(game), call.application);
  if (!call.earlierInstall.empty()) copyInstall(call.earlierInstall, application.writablePath());
  const std::string storagePath = findStorageFolder(application.writablePath());
  if (auto newPaths = applyUpdate(call, application, storagePath, report)) {
    UpdateWitness witness(application, storagePath, std::move(*newPaths));
    bootUpdatedGame(call, application, witness, report);
  }
}

int rehearseAndConclude(const RehearseCall& call) {
  Report report;
  try {
    rehearse(call, report);
  } catch (const std::exception& error) {
    report.errors.push_back({error.what()});
    report.isUnusable = true;
  }
  const int status = conclude(report, call.run);
  if (status == kPassed) printLine(stderr, paint(stderr, Colour::Green, "The rehearsal passed"));
  if (status == kFailed) printLine(stderr, paint(stderr, Colour::Red, "The rehearsal failed"));
  return status;
}

}  // namespace

void defineRehearse(Subcommand& command, const Extensions& extensions) {
  const auto call = std::make_shared<RehearseCall>();
  command.argument("PACKAGE", call->package, "The build that players have: a folder, an APK, AAB, IPA or zip");
  command.argument("UPDATE_DIR", call->updateFolder, "The folder to be published, with its project.manifest");
  command.option("--manifest NAME", call->manifest,
                 "The package's manifest (default: project.manifest, else the only one that lists assets)");
  command.option("--writable DIR", call->earlierInstall, "Start from a copy of this earlier install");
  addOverlayOption(command, call->overlays);
  addRunOptions(command, call->run);
  addApplicationOptions(command, call->application, extensions);
  addEngineOptions(command, call->engine);
  command.action([call] { return rehearseAndConclude(*call); });
}

}  // namespace jsb
