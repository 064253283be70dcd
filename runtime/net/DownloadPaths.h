#pragma once

#include <jsb/FileUtils.h>

#include <string>

#include "runtime/base/File.h"

// Where downloads may go. Each call throws a jsb::Error that names the path and the cause.

namespace jsb {

/// The real path on disk that a script's `path` leads to. Throws TransferError unless the policy lets it be written.
std::string writableDiskPath(const FileUtils& files, const std::string& path);

/// Opens a file or folder for one user alone, across processes. The lock goes with the descriptor.
UniqueFd openExclusively(const std::string& path, int flags);

void createParentFolders(const std::string& path);

/// Whether anything is there, a dangling link included.
bool pathExists(const std::string& path);

/// Removes a file or a whole folder, if there is one. Links are not followed.
void removeIfPresent(const std::string& path);

}  // namespace jsb
