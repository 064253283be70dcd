#include <jsb/Error.h>
#include <jsb/Package.h>

#include <filesystem>
#include <fstream>

#include "host/BuildSettings.h"
#include "runtime/android/AndroidManifest.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/TemporaryFolder.h"

namespace {

/// The input is the settings, a bundle's configuration and a scene, with a NUL between them.
void readAsBuild(std::string_view input) {
  static const jsb::TemporaryFolder folder;
  for (const char* name : {"src/settings.js", "assets/main/config.json", "assets/main/import/0a/0a.json"}) {
    const std::filesystem::path path = folder.path() + name;
    create_directories(path.parent_path());
    const std::string_view part = input.substr(0, input.find('\0'));
    std::ofstream(path) << part;
    input.remove_prefix(std::min(part.size() + 1, input.size()));
  }
  jsb::FileUtils files;
  files.setPackage(jsb::Package::open(folder.path()));
  const jsb::BuildSettings settings(files, "");
  settings.platform();
  settings.designResolution();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  jsb::failureOf([&] { jsb::AndroidManifest::read(input); });
  if (input.starts_with("window")) readAsBuild(input);
  return 0;
}
