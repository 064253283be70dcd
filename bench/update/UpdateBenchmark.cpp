#include <benchmark/benchmark.h>

#include "runtime/base/Text.h"
#include "runtime/update/Digest.h"
#include "runtime/update/Install.h"
#include "runtime/update/ManifestJson.h"

namespace {

/// Names like a Creator build's. Each version changes every tenth file.
std::string manifestText(std::int64_t entries, int version) {
  jsb::Manifest manifest;
  manifest.listsAssets = true;
  for (std::int64_t index = 0; index < entries; ++index) {
    const std::string id = jsb::md5Of(jsb::concat(index));
    const std::string name = jsb::concat("assets/import/", id.substr(0, 2), '/', id, ".json");
    manifest.assets[name] = {name, index % 10 == 0 ? jsb::md5Of(jsb::concat(id, version)) : id, 1000};
  }
  return jsb::formatManifest(manifest);
}

/// From two texts to the list of files to download, as a check for an update does it.
void compareManifests(benchmark::State& state) {
  const std::string local = manifestText(state.range(0), 1);
  const std::string remote = manifestText(state.range(0), 2);
  for ([[maybe_unused]] auto iteration : state) {
    const jsb::UpdatePlan plan(jsb::Manifest::parse(local, "", "local"), jsb::Manifest::parse(remote, "", "remote"));
    if (std::ssize(plan.wanted) != state.range(0) / 10) state.SkipWithError("the wrong files are wanted");
  }
  state.SetBytesProcessed(state.iterations() * (std::ssize(local) + std::ssize(remote)));
}

BENCHMARK(compareManifests)->Arg(8'000)->Arg(80'000)->Unit(benchmark::kMillisecond);

}  // namespace
