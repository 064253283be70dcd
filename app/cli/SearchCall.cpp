#include "app/cli/SearchCall.h"

#include "app/cli/Options.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb {

void addSearchOptions(Subcommand& command, explore::SearchOptions& options, std::string& reportFile,
                      const Extensions& extensions) {
  const auto setSteps = [&options](const std::string& text) {
    options.steps = parseCount(text, UINT32_MAX);
    if (options.steps == 0) throw Error("there must be at least one");
  };
  command.option("--steps N", setSteps, "How many steps to try (default 500)");
  command.nonEmptyOption("--start FILE", options.startFile,
                         "A module that boots the game and plays to where the search begins");
  command.option("--expect-scene NAME", options.expectedScenes, "Fail unless the search reaches this scene");
  command.nonEmptyOption("--output DIR", options.outputFolder,
                         concat("Where the page and the tests go (default ", options.outputFolder, ')'));
  addJobsOption(command, options.jobs);
  addVerdictOptions(command, options.timeoutSeconds, reportFile);
  addGameOptions(command, options, extensions);
}

void showProgress(const std::string& line) {
  if (isInteractive(stderr)) std::fputs(concat("\r\x1b[K", line).c_str(), stderr);
}

}  // namespace jsb
