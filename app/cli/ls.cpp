#include "app/cli/Commands.h"
#include "app/cli/PackageView.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"
#include "runtime/files/FileError.h"
#include "runtime/files/Path.h"

namespace jsb {
namespace {

struct LsCall {
  PackageView view;
  std::string folder{paths::kPackageRoot};
  bool isRecursive = false;
  bool showsSizes = false;
};

std::string sizeColumn(FileUtils& files, const std::string& path) {
  constexpr size_t kWidth = 11;
  const std::string size = path.ends_with('/') ? "-" : concat(files.getFileSize(path));
  return concat(std::string(kWidth - std::min(kWidth, size.size()), ' '), size, "  ");
}

int listFolder(FileUtils& files, const LsCall& call) {
  FileUtils::Paths found = files.listFiles(call.folder);
  if (found.empty()) {
    if (call.view.hasComplained()) return kFailed;
    const char* cause = files.isFileExist(call.folder) ? "it is a file" : "no such folder";
    printLog(LogLevel::Error, describeFailure("list", call.folder, cause));
    return kFailed;
  }
  // The listing starts with FOLDER/./ and FOLDER/../.
  const std::string folder = found.front().substr(0, found.front().size() - 2);
  found.erase(found.begin(), call.isRecursive ? found.end() : found.begin() + 2);
  if (call.isRecursive) files.listFilesRecursively(folder, &found);

  for (const std::string& path : found) {
    printLine(stdout, (call.showsSizes ? sizeColumn(files, path) : "") + printableLine(path.substr(folder.size())));
  }
  return kPassed;
}

}  // namespace

void defineLs(Subcommand& command, const Extensions& /*extensions*/) {
  const auto call = std::make_shared<LsCall>();
  call->view.addTo(command);
  command.argument("DIR", call->folder, "The folder (default: the root)", Subcommand::Need::Optional);
  command.flag("-r,--recursive", call->isRecursive, "List what lies below too, except names that start with a dot");
  command.flag("-l,--long", call->showsSizes, "Show each file's size in bytes");
  command.action([call] { return call->view.inspect([&](FileUtils& files) { return listFolder(files, *call); }); });
}

}  // namespace jsb
