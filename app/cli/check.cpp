#include "app/check/AssetCheck.h"
#include "app/cli/Commands.h"
#include "app/cli/RunCall.h"

namespace jsb {

void defineCheck(Subcommand& command, const Extensions& extensions) {
  const auto call = std::make_shared<RunCall>();
  call->logStream = stderr;
  addPackageArgument(command, call->package);
  call->addOptions(command, extensions);
  command.action([call] { return call->perform(checkPackage); });
}

}  // namespace jsb
