#pragma once

#include <string>

#include "runtime/files/disk/DiskChange.h"

namespace jsb {

/// DiskChange::reach for a transfer: the path is for use with PinnedFolder, and a refusal is a TransferError.
std::string reachForTransfer(DiskChange& change, const std::string& path);

}  // namespace jsb
