#include "app/commands/Commands.h"
#include "app/rehearse/PhoneUpdater.h"
#include "app/rehearse/TrialUpdate.h"
#include "app/rehearse/UpdateReview.h"
#include "app/rehearse/UpdateVisibilityCheck.h"
#include "app/rehearse/UpdatedAssets.h"
#include "app/run/GameRun.h"
#include "host/EarlierInstall.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"
#include "runtime/files/disk/Disk.h"
#include "runtime/storage/SaveStore.h"
#include "runtime/update/ManifestJson.h"

namespace jsb {
namespace {

struct RehearseCall : RunCall {
  std::string updateFolder;
  std::string manifest;
};

/// Nothing if the update failed.
std::optional<InstalledUpdate> applyUpdate(const RehearseCall& call, Application& application, Verdict& verdict) {
  FileUtils& files = application.files();
  const FileUtils::Paths coldStartPaths = files.getOriginalSearchPaths();
  const UpdateServices services{files, application.phone().network, application.phone().loop, call.application.key,
                                application.hasTemporaryInstall()};
  TrialUpdate trial(services, findStorageFolder(application.writablePath()), call.updateFolder, verdict);
  std::optional<InstalledUpdate> update =
      trial.run(call.manifest.empty() ? findPackagedManifest(files) : call.manifest);
  if (!update) return std::nullopt;

  // The player closes the app, so only what is saved can bring the update back.
  files.setSearchPaths(coldStartPaths);
  FileUtils::Paths saved = update->to->fullSearchPaths();
  for (const std::string& folder : files.getSearchPaths()) saved.push_back(folder);
  SaveStore(concat(application.writablePath(), SaveStore::kFileName), SaveStore::Lifetime::Temporary)
      .setItem(kSearchPathsKey, formatStringList(saved));
  return update;
}

void rehearse(const RehearseCall& call, GameRun& run) {
  if (disk::inspect(call.updateFolder).kind != FileKind::Directory) throw Error(call.updateFolder + ": no such folder");
  Verdict& verdict = run.verdict();
  const std::optional<InstalledUpdate> update = applyUpdate(call, run.application(), verdict);
  if (!update) return verdict.noteUnplayed("the update was not installed");

  warnOfNewEngine(*update, run.application());
  UpdateVisibilityCheck visibility(run.application(), *update);
  run.play();
  if (verdict.hasFailed()) verdict.add({Problem::Kind::BadUpdate, "the game does not pass after the update"});
  visibility.judge(verdict);
  judgeServers(*update, verdict);
  judgeAsPhoneWould(*update, call.updateFolder, verdict);
  if (!verdict.hasFailed()) run.underTimeLimit([&] { judgeUpdatedAssets(*update, run.application(), verdict); });
}

int rehearseAndConclude(RehearseCall& call) {
  const int status = GameRun::perform(call, std::bind_front(rehearse, std::cref(call)));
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
  command.option("--writable DIR", call->application.earlierInstall, "Start from a copy of this earlier install");
  addRunCallOptions(command, *call, extensions);
  command.action([call] { return rehearseAndConclude(*call); });
}

}  // namespace jsb
