#include <memory>

#include "app/cli/Commands.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"
#include "runtime/update/ManifestBuilder.h"

namespace jsb {
namespace {

struct ManifestCall {
  std::string folder;
  std::string version;
  std::string url;
};

int writeManifestsOf(const ManifestCall& call) {
  const Manifest manifest = writeManifests(call.folder, call.version, call.url);
  std::uint64_t bytes = 0;
  for (const auto& [name, asset] : manifest.assets) bytes += asset.size;
  printLine(stdout, printableLine(concat("Wrote ", kProjectManifest, " and ", kVersionManifest, " in ", call.folder,
                                         ": version ", manifest.version, ", ", countOf(manifest.assets.size(), "file"),
                                         ", ", describeSize(bytes))));
  return kPassed;
}

}  // namespace

void defineManifest(Subcommand& command, const Extensions& /*extensions*/) {
  const auto call = std::make_shared<ManifestCall>();
  command.argument("DIR", call->folder, "The folder of files to publish");
  command.option("--version V", call->version, "The version, such as 1.0.1", Subcommand::Need::Required);
  command.option("--url URL", call->url, "Where the folder will be served", Subcommand::Need::Required);
  command.action([call] { return writeManifestsOf(*call); });
}

}  // namespace jsb
