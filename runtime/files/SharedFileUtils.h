#pragma once

#include <jsb/FileUtils.h>

namespace jsb {

/// FileUtils::getInstance(), for a VM to hold: it then outlives a setDelegate(), which logs an error.
std::shared_ptr<FileUtils> holdSharedFileUtils();

/// Like setDelegate(), but the caller may keep a share, and the earlier instance may be held.
void shareFileUtils(std::shared_ptr<FileUtils> files);

}  // namespace jsb
