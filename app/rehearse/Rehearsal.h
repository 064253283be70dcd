#pragma once

#include "app/run/GameRun.h"

namespace jsb {

struct Rehearsal {
  /// As it is to be published.
  std::string updateFolder;
  /// The package's own; empty to look for it.
  std::string manifest;
  /// Where in the writable folder the update goes, unless an earlier install has one.
  std::string storageName = "hot-update/";
};

/// Installs the update, plays the game, and checks what the update has changed.
void rehearse(const Rehearsal& call, GameRun& run);

}  // namespace jsb
