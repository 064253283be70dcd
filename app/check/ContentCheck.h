#pragma once

#include <jsb/FileUtils.h>

#include <map>
#include <optional>

#include "runtime/media/ImageDecoder.h"

namespace jsb {

/// An image, a sound, a font or another file that holds an asset's content.
struct ContentFile {
  /// The asset's path in the project, where it is known, and the file.
  std::string label() const { return asset.empty() ? name : asset + " (" + name + ')'; }

  std::string name;
  std::string asset;
  /// Of a sound, as the editor measured it; 0 if the build does not say.
  double statedSeconds = 0;
  std::string fault = {};
  std::string warning = {};
  std::optional<ImageFacts> image = {};
};

/// Reads each file to its end, on all the cores, fills in what it finds, and logs the warnings.
void checkContents(FileUtils& files, std::vector<ContentFile>& contents);

}  // namespace jsb
