#pragma once

#include "bindings/EmbeddedModules.h"
#include "host/Progress.h"

namespace jsb {

/// Looks at the game in one VM, through js/observer.js. With no engine, or one that is half loaded or stopped, each
/// answer is empty.
class GameObserver {
 public:
  explicit GameObserver(EmbeddedModules& modules) : _modules(modules) {}

  /// Call it after each frame.
  void update(Progress& progress);

  /// In the running scene, its own node included.
  std::uint64_t countNodes();
  /// A node's path and components. Any other value comes back as it is.
  se::Value describeForLog(const se::Value& value);
  /// The videos, dialogs and native calls that the game may be waiting for, each as a clause.
  std::vector<std::string> findObstacles();

  enum class TreeFormat { Text, Json };
  /// Raises se::ScriptException if the engine throws while the tree is read.
  std::string describeTree(TreeFormat format);

 private:
  se::Value ask(const char* question, const se::ValueArray& arguments = {});

  EmbeddedModules& _modules;
  se::Value _script;
  bool _hasScene = false;
};

}  // namespace jsb
