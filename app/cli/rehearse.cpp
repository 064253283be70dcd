#include "app/cli/Commands.h"
#include "app/cli/RunCall.h"
#include "app/rehearse/Rehearsal.h"
#include "app/rehearse/StorageProbe.h"
#include "runtime/base/Terminal.h"

namespace jsb {
namespace {

struct RehearseCall : RunCall, Rehearsal {};

int rehearseAndConclude(RehearseCall& call) {
  call.storageName = findNamedStorage(call).value_or(call.storageName);
  const int status = call.perform(std::bind_front(rehearse, std::cref(call)));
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
  call->addOptionsOfPlay(command, extensions);
  command.action([call] { return rehearseAndConclude(*call); });
}

}  // namespace jsb
