#include "app/OutputFile.h"
#include "app/cli/Commands.h"
#include "app/cli/Options.h"
#include "app/cli/Signals.h"
#include "app/play/Session.h"
#include "host/SweptFolder.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Terminal.h"

namespace jsb {
namespace {

int playPackage(play::SessionOptions& options) {
  const Game game = options.openToPlay();
  checkOutputFile(options.outputFile);
  deferInterrupts();
  const SweptFolder temporaryFiles;
  play::Session session(options, game);
  printLine(stdout, session.url());
  printLine(stderr, "Open that address in a browser. Press Ctrl-C here when you are done.");
  const auto failure = failureOf<std::exception>([&] { session.serve(); });
  if (const auto unsaved = failureOf([&] { session.save(); })) {
    printLine(stdout, printable(session.code()));
    throw Error(*unsaved + "; the recording is on standard output instead");
  }
  for (const std::string& file : session.writtenFiles()) printLine(stderr, "Wrote " + printableLine(file));
  if (failure) throw Error(*failure);
  return kPassed;
}

}  // namespace

void definePlay(Subcommand& command, const Extensions& extensions) {
  const auto options = std::make_shared<play::SessionOptions>();
  addPackageArgument(command, options->package);
  command.option(
      "--port N", [options](const std::string& text) { options->port = parseCount(text, UINT16_MAX); },
      "Serve the page on this port of loopback (default: any that is free)");
  command.nonEmptyOption("--output FILE", options->outputFile,
                         "Where the test goes, or a start module if it ends in .start.ts (default recording.test.ts)");
  command.nonEmptyOption("--start FILE", options->startFile,
                         "A module that boots the game and plays to where the recording begins");
  addGameOptions(command, *options, extensions);
  command.action([options] { return playPackage(*options); });
}

}  // namespace jsb
