#include "app/check/AssetCheck.h"
#include "app/check/Sizes.h"
#include "app/commands/Commands.h"
#include "app/run/GameRun.h"

namespace jsb {
namespace {

void checkPackage(const RunCall& call, GameRun& run) {
  Application& application = run.application();
  if (application.game().profile.generation == BuildProfile::Generation::Plain) {
    throw Error(call.package + " is a plain script package, which lists no assets");
  }
  std::optional<AssetCheck::Result> result;
  run.underTimeLimit([&] { result = AssetCheck(application, run.verdict()).run(call.application.hasServers()); });
  if (!result && !run.verdict().hasFailed())
    run.verdict().add({Problem::Kind::NoScene, "the engine never came to load its assets"});
  if (!result) run.verdict().noteUnplayed("the engine never came to load its assets");
  run.countAssets(result ? result->assetCount : 0);
  if (!result) return;
  std::fputs(describeSizes(application.files(), result->contents).c_str(), stdout);
}

}  // namespace

void defineCheck(Subcommand& command, const Extensions& extensions) {
  const auto call = std::make_shared<RunCall>();
  call->run.logStream = stderr;
  command.argument("PACKAGE", call->package, "A folder, or an APK, AAB, IPA or zip");
  addVerdictOptions(command, call->run);
  call->addTo(command, extensions);
  addEngineOptions(command, call->engine);
  command.action([call] { return GameRun::perform(*call, std::bind_front(checkPackage, std::cref(*call))); });
}

}  // namespace jsb
