#pragma once

#include <jsb/sebind.h>

#include "host/Processes.h"

namespace jsb::test {

/// Adds the functions with which js/test/snapshots reaches the user's files, past the game's permissions.
void bindSnapshotFiles(sebind::object_& native, Worker& worker);

}  // namespace jsb::test
