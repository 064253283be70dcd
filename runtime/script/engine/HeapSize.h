#pragma once

#include <jsb/se/ScriptEngine.h>

namespace se {

/// The bytes of the objects and buffers that scripts keep alive. Compiled code is left out, since it varies with
/// the code cache and the optimiser. It collects all garbage to find out.
std::uint64_t measureHeap(ScriptEngine& engine);

/// All that V8 holds for the engine, garbage included, so never less than that. It is cheap.
std::uint64_t bytesHeld(ScriptEngine& engine);

}  // namespace se
