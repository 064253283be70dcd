#include <unistd.h>

#include "app/cli/Commands.h"
#include "app/cli/PackageView.h"
#include "app/report/Annotations.h"
#include "runtime/base/Terminal.h"

namespace jsb {
namespace {

struct CatCall {
  PackageView view;
  std::string name;
};

int printFile(FileUtils& files, const std::string& name) {
  std::string bytes;
  const FileStatus status = files.getContents(name, &bytes);
  if (status == FileStatus::NotExists || status == FileStatus::OpenFailed) return kFailed;
  if (status != FileStatus::OK) return kUnusable;
  if (::isatty(STDOUT_FILENO) != 0) bytes = printable(bytes);
  const report::MutedWorkflowCommands muted(stderr);
  std::fwrite(bytes.data(), 1, bytes.size(), stdout);
  return kPassed;
}

}  // namespace

void defineCat(Subcommand& command, const Extensions& /*extensions*/) {
  const auto call = std::make_shared<CatCall>();
  call->view.addTo(command);
  command.argument("NAME", call->name, "The file, as a script would name it");
  command.action([call] { return call->view.inspect([&](FileUtils& files) { return printFile(files, call->name); }); });
}

}  // namespace jsb
