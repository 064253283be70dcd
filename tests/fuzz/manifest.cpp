#include "runtime/update/Manifest.h"

#include <jsb/Error.h>

#include <cstdlib>
#include <filesystem>

#include "runtime/net/Url.h"
#include "runtime/update/ManifestJson.h"
#include "runtime/update/Unzip.h"

namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

/// What libcurl is given must name the host that was checked.
void checkUrl(const std::string& text) {
  const auto url = jsb::Url::parse(text);
  if (!url) return;
  const auto again = jsb::Url::parse(url->text());
  require(again && again->hostAndPort() == url->hostAndPort() && again->text() == url->text());
}

void checkManifest(const jsb::Manifest& manifest) {
  const jsb::Manifest again = jsb::Manifest::parse(jsb::formatManifest(manifest), "", "again");
  require(again.version == manifest.version && again.assets.size() == manifest.assets.size());
  require(jsb::compareVersions(manifest.version, again.version) == 0);
  checkUrl(manifest.remoteManifestUrl);
  for (const auto& [name, asset] : manifest.assets) {
    checkUrl(manifest.packageUrl + jsb::encodeUrlPath(asset.path));
    const std::filesystem::path path = std::filesystem::path("/storage") / jsb::pathInsideFolder(asset.path);
    require(path.lexically_normal().native().starts_with("/storage/"));
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  jsb::parseUnpackedFiles(text);
  try {
    checkManifest(jsb::Manifest::parse(text, "/storage", "input"));
  } catch (const jsb::Error& error) {
    require(!std::string_view(error.what()).starts_with("again: not"));
  }
  return 0;
}
