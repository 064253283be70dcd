#pragma once

#include <jsb/se/ScriptEngine.h>

namespace se {

/// Work that every VM would repeat. It is done once, in a context with no native functions, and each VM then starts
/// from a copy of that context. The snapshot lives in the code cache, so an engine with no cache does without it.
struct SnapshotRecipe {
  struct Function {
    std::string fileName;
    std::vector<std::string_view> parameters;
    std::string_view body;
  };

  /// Called with an object that has the `others` under their file names. Its result is kept.
  Function first;
  std::vector<Function> others;
};

/// Call it before the engine's first init(), and before enableDebugger(). The recipe's texts must outlive the engine.
void startFromSnapshot(ScriptEngine& engine, SnapshotRecipe recipe);

/// The present VM's copy of what the recipe gave; undefined if there is no snapshot.
Value snapshotResult(ScriptEngine& engine);

}  // namespace se
