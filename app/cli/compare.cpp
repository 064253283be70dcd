#include "app/OutputFile.h"
#include "app/OutputGuard.h"
#include "app/cli/Commands.h"
#include "app/cli/Options.h"
#include "app/cli/SearchCall.h"
#include "app/cli/Signals.h"
#include "app/report/ComparisonFolder.h"
#include "app/report/SearchFolder.h"
#include "app/report/Summary.h"
#include "host/SweptFolder.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Terminal.h"

namespace jsb {
namespace {

struct CompareCall : compare::ComparisonOptions {
  std::string reportFile;
};

/// A log gets only the stages.
void showStage(const std::string& stage, const std::string& detail) {
  showProgress(detail.empty() ? stage : stage + ": " + detail);
  if (detail.empty() && !isInteractive(stderr)) printLine(stderr, stage);
}

int comparePackages(CompareCall& call) {
  checkOutputFile(call.reportFile);
  emptyOutputFile(call.reportFile);
  const std::filesystem::path folder = call.outputFolder;
  compare::Comparison result;
  std::vector<std::string> testFiles;
  const auto failure = failureOf<std::exception>([&] {
    report::withdraw(folder / "index.html");
    report::withdraw(folder / "summary.md");
    checkFreeForOutput(folder / "summary.md", "--output");
    report::prepareSearchFolder(folder);
    deferInterrupts();
    const SweptFolder temporaryFiles;
    result = compare::compareBuilds(call, showStage);
    testFiles = report::writeComparisonFolder(result, call);
  });
  showProgress("");
  if (failure) (result = compare::Comparison()).refuse(*failure);
  report::summarize(result, testFiles, folder, call.reportFile);
  return exitStatusOf(result);
}

}  // namespace

void defineCompare(Subcommand& command, const Extensions& extensions) {
  const auto call = std::make_shared<CompareCall>();
  call->outputFolder = "jsb-compare";
  call->timeoutSeconds *= 3;
  command.argument("OLD", call->oldPackage, "The build that players have: a folder, or an APK, AAB, IPA or zip");
  command.argument("NEW", call->package, "The build that is to replace it");
  addSearchOptions(command, *call, call->reportFile, extensions);
  command.action([call] { return comparePackages(*call); });
}

}  // namespace jsb
