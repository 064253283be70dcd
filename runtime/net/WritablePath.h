#pragma once

#include <jsb/FileUtils.h>

#include <string>

namespace jsb {

/// The real path on disk that a script's `path` leads to, for use with PinnedFolder. Throws TransferError unless the
/// policy lets it be written.
std::string writableDiskPath(const FileUtils& files, const std::string& path);

}  // namespace jsb
