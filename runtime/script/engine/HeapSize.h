#pragma once

#include <jsb/se/ScriptEngine.h>

namespace se {

/// Gives the heap room for a game engine's boot from the start. Nearly all that a boot makes survives, so collecting
/// in the midst of one only copies it. It has no effect once the engine has started.
void expectLargeBoot(ScriptEngine& engine);

/// The bytes of the objects and buffers that scripts keep alive. Compiled code is left out, since it varies with
/// the code cache and the optimiser. It collects all garbage to find out.
std::uint64_t measureHeap(ScriptEngine& engine);

/// All that V8 holds for the engine, garbage included, so never less than that. It is cheap.
std::uint64_t bytesHeld(ScriptEngine& engine);

}  // namespace se
