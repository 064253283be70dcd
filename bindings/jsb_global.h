#pragma once

#include <jsb/EventLoop.h>
#include <jsb/FileUtils.h>

#include "bindings/EmbeddedModules.h"
#include "bindings/HostLink.h"
#include "runtime/jsc/ScriptSource.h"

namespace jsb {

/// Cocos' standard delegate: scripts come through FileUtils, and a `.jsc` wins. A script that exists but cannot be
/// read or decrypted is reported to the engine as an error; a missing one is a warning.
se::ScriptEngine::FileOperationDelegate makeStandardDelegate(se::ScriptEngine& engine, FileUtils& files,
                                                             const ScriptSource& scripts);

/// The `jsb` namespace, made if it is not there yet.
se::Value jsbNamespace(se::Object* global);

}  // namespace jsb

/// `jsb`, `require`, `requireModule`, `performance`, `close`, `__restartVM` and the like; and `native:loop` for js/.
void jsb_register_global(jsb::EmbeddedModules& modules, jsb::EventLoop& loop, jsb::HostLink& link);
