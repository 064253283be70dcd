#pragma once

#include <jsb/FileUtils.h>
#include <jsb/se/ScriptEngine.h>
#include <jsb/sebind.h>

#include "bindings/HostLink.h"

namespace jsb {

/// Creator 3's asynchronous reads. The callback gets `(null, value)` or `(message, null)`. Without one the call returns
/// a promise. The host hears of each that fails.
void bindFileReads(sebind::class_<FileUtils>& binding, se::ScriptEngine& engine, HostLink& link);

}  // namespace jsb
