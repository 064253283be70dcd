#include <boost/algorithm/string/replace.hpp>

#include "app/cli/Commands.h"
#include "app/cli/RunCall.h"
#include "runtime/base/Terminal.h"

namespace jsb {
namespace {

struct TreeCall : RunCall {
  bool wantsJson = false;
};

void playAndPrintTree(const TreeCall& call, GameRun& run) {
  using Format = GameObserver::TreeFormat;
  run.play([&] {
    const std::string tree =
        run.playthrough.application.observer().describeTree(call.wantsJson ? Format::Json : Format::Text);
    // No line of the JSON begins as a workflow command does, but a text in it may hold the older form of one.
    printLine(stdout, call.wantsJson ? boost::replace_all_copy(tree, "##[", "#\\u0023[") : printable(tree));
  });
  if (!run.playthrough.application.isCreatorBuild() && !run.playthrough.verdict.hasFailed()) {
    throw Error(call.package + " is a plain script package, which has no scene");
  }
}

}  // namespace

void defineTree(Subcommand& command, const Extensions& extensions) {
  const auto call = std::make_shared<TreeCall>();
  call->frames = 60;
  call->logStream = stderr;
  addPackageArgument(command, call->package);
  command.flag("--json", call->wantsJson, "Print the tree as JSON");
  command.option("--writable DIR", call->application.writable, "Keep saves here (default: a fresh install each run)");
  call->addOptionsOfPlay(command, extensions);
  command.action([call] { return call->perform(std::bind_front(playAndPrintTree, std::cref(*call))); });
}

}  // namespace jsb
