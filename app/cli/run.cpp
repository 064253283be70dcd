#include "app/cli/Commands.h"
#include "app/cli/RunCall.h"
#include "runtime/base/Terminal.h"

namespace jsb {

void defineRun(Subcommand& command, const Extensions& extensions) {
  const auto call = std::make_shared<RunCall>();
  command.argument("PACKAGE", call->package, "A folder, an APK, AAB, IPA or zip, or one script",
                   Subcommand::Need::Optional);
  command.option("--writable DIR", call->application.writable, "Keep saves here (default: a fresh install each run)");
  call->addOptionsOfPlay(command, extensions);
  command.nonEmptyOption("--eval CODE", call->codeToEvaluate,
                         "Evaluate this when the run ends, and print its value. It needs no package");
  command.action([call] {
    if (call->package.empty() && call->codeToEvaluate.empty())
      throw Error("PACKAGE is required\nSee `jsb run --help`.");
    return call->perform([](GameRun& run) {
      run.play();
      if (run.result.evaluated) printLine(stdout, printable(*run.result.evaluated));
    });
  });
}

}  // namespace jsb
