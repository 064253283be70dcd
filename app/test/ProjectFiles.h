#pragma once

#include <jsb/sebind.h>

#include "app/test/FailureLocator.h"
#include "app/test/Transpiler.h"
#include "runtime/script/compile/FunctionSource.h"

namespace jsb::test {

/// The files that tests are made of, and their snapshots. They are the user's own and may lie anywhere, so they are
/// read from the disk, past the game's permissions. Only the test library can reach this class.
class ProjectFiles {
 public:
  /// Hears of each module that is compiled, and gives the names that it is to see.
  using Scope = std::function<se::Names(const std::string& path)>;

  ProjectFiles(se::ScriptEngine& engine, Transpiler& transpiler, FailureLocator& locator, Scope scope)
      : _engine(engine), _transpiler(transpiler), _locator(locator), _scope(std::move(scope)) {}

  /// Adds the functions that js/test/host.js lists as those for the project's files.
  void bindTo(sebind::object_& native);

  /// The text that a module runs as. Throws jsb::Error.
  std::string codeOf(const std::string& path, const std::string& source);
  /// A function of `exports, module, __filename, __dirname`. Raises se::ScriptException.
  se::Value compile(const std::string& path, const std::string& code, se::Value require, bool isEager);

 private:
  se::ScriptEngine& _engine;
  Transpiler& _transpiler;
  FailureLocator& _locator;
  Scope _scope;
};

}  // namespace jsb::test
