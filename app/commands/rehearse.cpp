#include "app/Interrupts.h"
#include "app/commands/Commands.h"
#include "app/rehearse/EarlierInstall.h"
#include "app/rehearse/TrialUpdate.h"
#include "app/rehearse/UpdateWitness.h"
#include "app/run/GameRun.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"
#include "runtime/files/Disk.h"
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

/// A copy of the game's install is updated, then booted afresh as after the player has closed the app.
class Rehearsal {
 public:
  Rehearsal(const RehearseCall& call, Report& report)
      : _call(call), _report(report), _game(Game::open(call.package, call.overlays)), _options(call.application) {
    _game.checkBootable();
    if (disk::inspect(call.updateFolder).kind != FileKind::Directory)
      throw Error(call.updateFolder + ": no such folder");
    _options.writable = _install.path();
    if (!call.earlierInstall.empty()) copyInstall(call.earlierInstall, _install.path());
    _storagePath = findStorageFolder(_install.path());
  }

  bool update() {
    const ScopedLogSink sink(
        [this](LogLevel level, std::string_view message) { printLog(level, _report.warnings.emplace_back(message)); });
    const std::unique_ptr<FileUtils> files = _options.extensions.makeFileUtils();
    if (!files) throw Error("FileUtils::init() failed");
    files->setPackage(_game.package);
    files->setAccessPolicy(AccessPolicy().allowWrite(_install.path()));
    const FileUtils::Paths defaultPaths = files->getSearchPaths();

    TrialUpdate trial(*files, _options.key, _storagePath, _call.updateFolder, _report);
    if (!trial.run(_call.manifest.empty() ? findPackagedManifest(*files) : _call.manifest)) return false;

    FileUtils::Paths searchPaths = trial.manager().getLocalManifest()->fullSearchPaths();
    searchPaths.insert(searchPaths.end(), defaultPaths.begin(), defaultPaths.end());
    SaveStore(concat(_install.path(), SaveStore::kFileName)).setItem(kSearchPathsKey, formatStringList(searchPaths));
    _updatedPaths = trial.manager().installedPaths();
    // The game's own updater will look too. What the user serves comes later, and so wins.
    auto& served = _options.network.served;
    served.insert(served.begin(), trial.server().served.begin(), trial.server().served.end());
    return true;
  }

  void boot() {
    se::ScriptEngine engine;
    _call.engine.applyTo(engine);
    Application application(engine, _game, _options);
    UpdateWitness witness(application, _storagePath, _updatedPaths);
    const std::vector<std::string> warnings = _report.warnings;
    _report = GameRun(application, _call.run).play(_report);
    _report.warnings.insert(_report.warnings.begin(), warnings.begin(), warnings.end());
    if (!_report.ok()) _report.errors.push_back({"the game does not pass after the update"});
    for (std::string& problem : witness.problems()) _report.errors.push_back({std::move(problem)});
  }

 private:
  const RehearseCall& _call;
  Report& _report;
  Game _game;
  ApplicationOptions _options;
  TemporaryFolder _install;
  std::string _storagePath;
  std::vector<std::string> _updatedPaths;
};

int rehearse(const RehearseCall& call) {
  Report report;
  try {
    deferInterrupts();
    Rehearsal rehearsal(call, report);
    if (rehearsal.update()) rehearsal.boot();
  } catch (const Error& error) {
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
  command.action([call] { return rehearse(*call); });
}

}  // namespace jsb
