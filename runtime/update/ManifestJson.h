#pragma once

#include <string>
#include <vector>

#include "runtime/update/Manifest.h"

namespace jsb {

/// Throws jsb::Error if a manifest of that size is past the limit.
void checkManifestSize(std::uint64_t bytes, const std::string& origin);

/// Cocos' format, in a stable order and with a line for each asset, so that two compare well.
/// Throws jsb::Error for text that is not UTF-8.
std::string formatManifest(const Manifest& manifest);

/// A JSON array.
std::string formatStringList(const std::vector<std::string>& strings);

/// For each compressed asset, by name, the paths of the files that came out of it.
using UnpackedFiles = std::map<std::string, std::vector<std::string>>;

std::string formatUnpackedFiles(const UnpackedFiles& files);
/// Empty if the text is damaged. That only leaves files in place that could have been deleted.
UnpackedFiles parseUnpackedFiles(const std::string& text);

}  // namespace jsb
