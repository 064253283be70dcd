#pragma once

#include <filesystem>
#include <string>

#include "runtime/update/Digest.h"
#include "runtime/update/ManifestBuilder.h"
#include "runtime/update/ManifestJson.h"
#include "tests/support/Files.h"

namespace jsb::testing {

inline const std::string kUpdateUrl = "http://update.test/";

/// Replaces the folder with a version's files and manifests. Zips are marked as compressed.
inline Manifest publish(const Scratch& scratch, const std::string& folder, const std::string& version,
                        const Tree& files, const std::string& url = kUpdateUrl) {
  std::filesystem::remove_all(scratch / folder);
  std::filesystem::create_directories(scratch / folder);
  Manifest manifest = writeManifests(scratch.writeFolder(folder, files), version, url);
  for (auto& [name, asset] : manifest.assets) asset.compressed = name.ends_with(".zip");
  manifest.text = formatManifest(manifest);
  scratch.write(folder + "/project.manifest", manifest.text);
  return manifest;
}

inline std::string zipOf(const Tree& files) {
  const Scratch scratch;
  scratch.writeZip("a.zip", files);
  return scratch.read("a.zip");
}

}  // namespace jsb::testing
