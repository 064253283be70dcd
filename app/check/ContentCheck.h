#pragma once

#include <jsb/FileUtils.h>

#include <map>
#include <optional>

#include "runtime/media/ImageSize.h"

namespace jsb {

/// An image, a sound, a font or another file that holds an asset's content.
struct ContentFile {
  /// The asset's path in the project, where it is known, and the file.
  std::string label() const { return asset.empty() ? name : asset + " (" + name + ')'; }

  std::string name;
  std::string asset;
  std::string fault = {};
  std::optional<ImageSize> imageSize = {};
};

/// Reads each file to its end, on all the cores, and fills in what it finds.
void checkContents(FileUtils& files, std::vector<ContentFile>& contents);

}  // namespace jsb
