#pragma once

#include "bindings/Modules.h"

/// Installs the headless device of js/device. Each name loads its module when it is first read.
/// Call it after jsb_register_file_utils.
void jsb_register_device(jsb::EmbeddedModules& modules, se::Object* global, const jsb::Services& services);
