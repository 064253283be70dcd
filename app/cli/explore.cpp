#include "app/OutputFile.h"
#include "app/cli/Commands.h"
#include "app/cli/Options.h"
#include "app/cli/SearchCall.h"
#include "app/cli/Signals.h"
#include "app/report/SearchFolder.h"
#include "app/report/Summary.h"
#include "host/SweptFolder.h"
#include "runtime/base/Attempt.h"

namespace jsb {
namespace {

struct ExploreCall : explore::SearchOptions {
  std::string reportFile;
};

int explorePackage(ExploreCall& call) {
  checkOutputFile(call.reportFile);
  emptyOutputFile(call.reportFile);
  explore::SearchResult result;
  std::vector<std::string> testFiles;
  const auto failure = failureOf<std::exception>([&] {
    report::withdraw(std::filesystem::path(call.outputFolder) / "index.html");
    const Game game = call.openToPlay();
    report::prepareSearchFolder(call.outputFolder);
    deferInterrupts();
    const SweptFolder temporaryFiles;
    result = explore::search(call, game, showProgress);
    testFiles = report::writeSearchFolder(result, call, call.outputFolder);
  });
  if (failure) (result = {}).refuse(*failure);
  report::summarize(result, testFiles, call.outputFolder, call.reportFile);
  return exitStatusOf(result);
}

}  // namespace

void defineExplore(Subcommand& command, const Extensions& extensions) {
  const auto call = std::make_shared<ExploreCall>();
  addPackageArgument(command, call->package);
  addSearchOptions(command, *call, call->reportFile, extensions);
  command.action([call] { return explorePackage(*call); });
}

}  // namespace jsb
