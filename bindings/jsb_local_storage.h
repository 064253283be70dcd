#pragma once

#include "bindings/EmbeddedModules.h"

/// `localStorage` and `sys.localStorage`, kept in `folder`, which ends in `/`. The file opens on first use, and
/// closes at the VM's cleanup. Writes to a temporary folder are not flushed.
void jsb_register_local_storage(jsb::EmbeddedModules& modules, se::Object* global, const std::string& folder,
                                bool isTemporary = false);
