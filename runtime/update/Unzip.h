#pragma once

#include <cstdint>
#include <stop_token>
#include <string>

#include "runtime/net/PinnedFolder.h"

namespace jsb {

constexpr std::uint64_t kMaxUnzippedBytes = std::uint64_t{2} << 30;
/// Also the limit on the folders that the entries' names imply.
constexpr std::size_t kMaxUnzippedEntries = 200'000;
/// Folders within folders, in an asset's path or a zip entry's name.
constexpr std::size_t kMaxAssetDepth = 100;

/// The one spelling of `path` below a folder. Throws a jsb::Error if it would lead anywhere else.
std::string pathInsideFolder(const std::string& path);

/// Unpacks a zip into an empty folder. Nothing is written if the zip is past a limit or has an
/// entry that climbs out. Throws jsb::Error.
void unzipInto(UniqueFd zipFile, const std::string& zipName, const PinnedFolder& folder, const std::stop_token& stop);

}  // namespace jsb
