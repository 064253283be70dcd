#include "app/check/AssetCheck.h"
#include "app/cli/Commands.h"
#include "app/cli/RunCall.h"

namespace jsb {

void defineCheck(Subcommand& command, const Extensions& extensions) {
  const auto call = std::make_shared<RunCall>();
  call->logStream = stderr;
  command.argument("PACKAGE", call->package, "A folder, or an APK, AAB, IPA or zip");
  call->addOptions(command, extensions);
  command.action([call] { return call->perform(checkPackage); });
}

}  // namespace jsb
