#include "app/cli/Commands.h"
#include "app/cli/RunCall.h"

namespace jsb {

void defineRun(Subcommand& command, const Extensions& extensions) {
  const auto call = std::make_shared<RunCall>();
  command.argument("PACKAGE", call->package, "A folder, an APK, AAB, IPA or zip, or one script");
  command.option("--writable DIR", call->application.writable, "Keep saves here (default: a fresh install each run)");
  call->addOptionsOfPlay(command, extensions);
  command.action([call] { return call->perform([](GameRun& run) { run.play(); }); });
}

}  // namespace jsb
