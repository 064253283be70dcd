#pragma once

#include "bindings/EmbeddedModules.h"
#include "bindings/NativeSide.h"

/// Installs the native classes of Creator 3, from js/creator/v3. The device's modules must be there already.
void jsb_register_creator3(jsb::EmbeddedModules& modules, se::Object* global, jsb::NativeSide side);
