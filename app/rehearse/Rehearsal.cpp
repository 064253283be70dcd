#include "app/rehearse/Rehearsal.h"

#include "app/check/AssetCheck.h"
#include "app/rehearse/PhoneUpdater.h"
#include "app/rehearse/TrialUpdate.h"
#include "app/rehearse/UpdateReview.h"
#include "app/rehearse/UpdateVisibilityCheck.h"
#include "host/EarlierInstall.h"
#include "runtime/base/Text.h"
#include "runtime/files/disk/Disk.h"
#include "runtime/storage/SaveStore.h"
#include "runtime/update/ManifestJson.h"

namespace jsb {
namespace {

/// Nothing if the update failed.
std::optional<InstalledUpdate> applyUpdate(const Rehearsal& call, Application& application, Verdict& verdict) {
  FileUtils& files = application.files();
  const FileUtils::Paths coldStartPaths = files.getOriginalSearchPaths();
  const UpdateServices services{files, application.phone().network, application.phone().loop,
                                application.phone().options.key, application.hasTemporaryInstall()};
  TrialUpdate trial(services, findStorageFolder(application.writablePath(), call.storageName), call.updateFolder,
                    verdict);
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

/// Keeps the findings that the package alone does not have. It may take the update out of the install, so it comes
/// last.
void judgeUpdatedAssets(const InstalledUpdate& update, Playthrough& playthrough) {
  if (!playthrough.application.isCreatorBuild() || !AssetCheck(playthrough).isPossible()) return;
  const auto findNow = [&playthrough] {
    AssetCheck(playthrough).run();
    return playthrough.verdict.takeProblems();
  };
  const auto keyOf = [](const Problem& each) {
    return std::pair(each.kind, each.subject.empty() ? each.message : each.subject);
  };
  const std::vector<Problem> findings = findNow();
  std::vector<Problem> known;
  if (!findings.empty() && !playthrough.application.engine().isTerminated()) {
    playthrough.application.files().removeDirectory(update.to->root);
    known = findNow();
  }
  for (Problem finding : findings) {
    if (std::ranges::count(known, keyOf(finding), keyOf) > 0) continue;
    finding.message.insert(0, "after the update, ");
    playthrough.verdict.add(std::move(finding));
  }
}

}  // namespace

void rehearse(const Rehearsal& call, GameRun& run) {
  if (disk::inspect(call.updateFolder).kind != FileKind::Directory) throw Error(call.updateFolder + ": no such folder");
  Verdict& verdict = run.playthrough.verdict;
  Application& application = run.playthrough.application;
  const std::optional<InstalledUpdate> update = applyUpdate(call, application, verdict);
  if (!update) return verdict.noteUnplayed("the update was not installed");

  warnOfNewEngine(*update, application);
  UpdateVisibilityCheck visibility(application, *update);
  run.play();
  if (verdict.hasFailed()) verdict.add({Problem::Kind::BadUpdate, "the game does not pass after the update"});
  visibility.judge(verdict);
  judgeServers(*update, verdict);
  judgeAsPhoneWould(*update, call.updateFolder, verdict);
  if (!verdict.hasFailed()) run.check([&] { judgeUpdatedAssets(*update, run.playthrough); });
}

}  // namespace jsb
