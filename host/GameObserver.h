#pragma once

#include "bindings/EmbeddedModules.h"
#include "host/Budgets.h"
#include "host/BuildProfile.h"
#include "host/Progress.h"
#include "host/Stats.h"
#include "runtime/draw/DrawList.h"

namespace jsb {

/// Looks at the game in one VM, through js/observer.js. With no engine, or one that is half loaded or stopped, each
/// answer is empty.
class GameObserver {
 public:
  GameObserver(EmbeddedModules& modules, BuildProfile::Generation generation)
      : _modules(modules), _isCreator3(generation == BuildProfile::Generation::Creator3) {}

  /// Call it before each script runs. Once there is an engine, the host hears of each load that it refuses.
  void watchLoads() { _isWatchingLoads = _isWatchingLoads || ask("watchLoads").isTruthy(); }
  /// Call it after each frame.
  void update(Progress& progress);

  /// In the running scene, its own node included.
  std::uint64_t countNodes();
  /// What the game costs now. With no engine there is only the heap. Raises se::ScriptException if the engine throws.
  Stats measure(Stats::Choice choice);
  /// What a figure of that name is made of, in no order.
  std::vector<Budgets::Part> partsOf(const std::string& figure);
  /// A node's path and components. Any other value comes back as it is.
  se::Value describeForLog(const se::Value& value);
  /// The videos, dialogs and native calls that the game may be waiting for, each as a clause.
  std::vector<std::string> findObstacles();

  /// The Error that a script turned into this text just before it logged it; otherwise undefined.
  se::Value findErrorBehind(const std::string& loggedText);
  /// If an error came of a native member that jsb lacks, a sentence that says so; otherwise "".
  std::string describeGap(const std::string& message, bool isFromEngine);

  /// The screen as it is now. With no scene it is black, and an omission says so. Raises se::ScriptException.
  draw::DrawList collectScreen();

  enum class TreeFormat { Text, Json };
  /// Raises se::ScriptException if the engine throws while the tree is read.
  std::string describeTree(TreeFormat format);

 private:
  se::Value ask(const char* question, const se::ValueArray& arguments = {});

  EmbeddedModules& _modules;
  const bool _isCreator3;
  se::Value _script;
  bool _hasScene = false;
  bool _isWatchingLoads = false;
};

}  // namespace jsb
