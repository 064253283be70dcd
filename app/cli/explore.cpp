#include "app/OutputFile.h"
#include "app/cli/Commands.h"
#include "app/cli/Options.h"
#include "app/cli/Signals.h"
#include "app/report/SearchFolder.h"
#include "app/report/Summary.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

struct ExploreCall : explore::SearchOptions {
  std::string reportFile;
};

void showExploring(const std::string& line) {
  if (isInteractive(stderr)) std::fputs(concat("\r\x1b[K", line).c_str(), stderr);
}

int explorePackage(ExploreCall& call) {
  checkOutputFile(call.reportFile);
  explore::SearchResult result;
  std::vector<std::string> testFiles;
  const auto failure = failureOf<std::exception>([&] {
    report::withdrawSearchPage(call.outputFolder);
    const Game game = call.openOnOnePhone();
    if (game.profile.generation == BuildProfile::Generation::Plain)
      throw Error(call.package + " is a plain script package, which has no screens");
    if (!call.startFile.empty()) RegularFile(call.startFile).size();
    report::prepareSearchFolder(call.outputFolder);
    deferInterrupts();
    result = explore::search(call, game, showExploring);
    testFiles = report::writeSearchFolder(result, call, call.outputFolder);
  });
  if (failure) (result = {}).refuse(*failure);
  report::summarize(result, testFiles, call.outputFolder, call.reportFile);
  return exitStatusOf(result);
}

}  // namespace

void defineExplore(Subcommand& command, const Extensions& extensions) {
  const auto call = std::make_shared<ExploreCall>();
  const auto setSteps = [call](const std::string& text) {
    call->steps = parseCount(text, UINT32_MAX);
    if (call->steps == 0) throw Error("there must be at least one");
  };
  command.argument("PACKAGE", call->package, "A folder, or an APK, AAB, IPA or zip");
  command.option("--steps N", setSteps, "How many steps to try (default 500)");
  command.nonEmptyOption("--start FILE", call->startFile,
                         "A module that boots the game and plays to where the search begins");
  command.option("--expect-scene NAME", call->expectedScenes, "Fail unless the search reaches this scene");
  command.nonEmptyOption("--output DIR", call->outputFolder, "Where the page and the tests go (default jsb-explore)");
  addJobsOption(command, call->jobs);
  addVerdictOptions(command, call->timeoutSeconds, call->reportFile);
  addGameOptions(command, *call, extensions);
  command.action([call] { return explorePackage(*call); });
}

}  // namespace jsb
