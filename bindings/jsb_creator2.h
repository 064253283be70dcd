#pragma once

#include "bindings/EmbeddedModules.h"

/// Installs the native namespaces that only Creator 2 knows, from js/creator/v2. Each loads when it is first read.
/// Only a package with its own builtin gets the engine's global, which Creator 2.0.0 expects the host to begin.
void jsb_register_creator2(jsb::EmbeddedModules& modules, se::Object* global, bool hasOwnBuiltin);
