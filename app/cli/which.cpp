#include "app/cli/Commands.h"
#include "app/cli/PackageView.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

struct WhichCall {
  PackageView view;
  std::string name;
};

void printFinding(Colour colour, std::string_view verdict, std::string_view detail) {
  constexpr size_t kWidth = 9;
  printLine(stdout,
            concat(paint(stdout, colour, verdict), std::string(kWidth - verdict.size(), ' '), printableLine(detail)));
}

/// Prints a line for each layer that has the candidate, or one that says why none counts.
void printCandidate(const LookupCandidate& candidate, bool& isFound) {
  for (const std::string& holder : candidate.holders) {
    const bool wins = !std::exchange(isFound, true);
    printFinding(wins ? Colour::Green : Colour::Yellow, wins ? "wins" : "hidden",
                 concat(candidate.path, "  (", holder, ')'));
  }
  if (candidate.refused) {
    printFinding(Colour::Red, "refused", candidate.path + "  (outside the allowed folders; see --allow-read)");
  } else if (!candidate.nearMiss.empty()) {
    printFinding(Colour::Red, "missing",
                 concat(candidate.path, "  (", candidate.nearMiss, " differs only in letter case)"));
  } else if (candidate.holders.empty()) {
    printFinding(Colour::Dim, "missing", candidate.path);
  }
}

int explainName(FileUtils& files, const WhichCall& call) {
  const std::string& name = call.name;
  const std::string alias = files.isAbsolutePath(name) ? name : files.fullPathFromRelativeFile(name, "");
  if (alias != name) printFinding(Colour::Cyan, "alias", concat(name, " stands for ", alias));

  files.fullPathForFilename(name);  // Logs whatever stands in the way of the lookup.
  bool isFound = false;
  for (const LookupCandidate& candidate : files.explainLookup(name)) printCandidate(candidate, isFound);

  if (const std::string encrypted = name + 'c'; name.ends_with(".js") && files.isFileExist(encrypted)) {
    printFinding(Colour::Cyan, "note",
                 concat("running it as a script loads ", files.fullPathForFilename(encrypted), " instead"));
  }
  if (!isFound && !call.view.hasComplained() && files.isDirectoryExist(name))
    printFinding(Colour::Cyan, "note", name + " is a folder");
  if (!isFound) printLog(LogLevel::Error, concat('"', name, "\" is not found"));
  return isFound ? kPassed : kFailed;
}

}  // namespace

void defineWhich(Subcommand& command, const Extensions& /*extensions*/) {
  const auto call = std::make_shared<WhichCall>();
  call->view.addTo(command);
  command.argument("NAME", call->name, "The file, as a script would name it");
  command.action([call] { return call->view.inspect([&](FileUtils& files) { return explainName(files, *call); }); });
}

}  // namespace jsb
