#include "app/cli/RunCall.h"

#include "app/OutputFile.h"
#include "app/cli/Signals.h"
#include "app/cli/Streams.h"
#include "app/report/Summary.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb {

void RunCall::addOptions(Subcommand& command, const Extensions& extensions) {
  addVerdictOptions(command, timeoutSeconds, reportFile);
  addGameOptions(command, *this, extensions);
  addDebuggerOptions(command, engine);
}

void RunCall::addOptionsOfPlay(Subcommand& command, const Extensions& extensions) {
  command.option(
      "--frames N", frames,
      concat("Stop after this many frames (Creator builds: ", frames.value_or(600), " from the launch scene)"));
  command.nonEmptyOption("--expect-scene NAME", expectedScene, "Fail unless the game reaches this scene");
  command.nonEmptyOption("--screenshot FILE", screenshotFile, "Write a PNG of the last frame, even if the run fails");
  addOptions(command, extensions);
}

int RunCall::perform(const std::function<void(GameRun&)>& use) {
  const auto print = [this](LogLevel level, std::string_view text) {
    level == LogLevel::Info ? printLine(logStream, printable(text)) : printLog(level, text);
  };
  int status = kUnusable;
  const auto conclude = [&](const RunResult& result) {
    if (timeoutSeconds > 0) giveUpStalledStreamsAfter(static_cast<int>(std::min(timeoutSeconds + 1, 1e9)));
    report::summarize(result, reportFile);
    status = exitStatusOf(result);
  };
  const auto abandon = [&](const RunResult& result) {
    if (const auto failure = failureOf<std::exception>([&] { conclude(result); })) printLog(LogLevel::Error, *failure);
    std::fflush(stdout);
    endIfInterrupted();
    std::_Exit(kFailed);
  };
  checkOutputFile(reportFile);
  emptyOutputFile(reportFile);
  keepsPeaks = !reportFile.empty();
  deferInterrupts();
  GameRun::perform(*this, {print, [] { giveUpStalledStreamsAfter(2); }, conclude, abandon}, use);
  return status;
}

}  // namespace jsb
