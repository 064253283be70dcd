#pragma once

#include <unordered_map>

#include "runtime/script/compile/FunctionSource.h"

namespace se {

/// `requireModule` for one VM: each file runs once, in a function with its own `module` and `exports`.
class ModuleLoader {
 public:
  /// Gives the names that the module at a full path has in scope, besides the globals.
  using Scope = std::function<Names(const std::string&)>;

  ModuleLoader(ScriptEngine& engine, Scope scope) : _engine(engine), _scope(std::move(scope)) {}

  /// Adds `.js` if need be, and tries the search paths, then `folder`, which is by default the calling script's.
  /// A folder stands for its index.js. Throws if the module is missing or fails.
  Value require(const std::string& name, const std::optional<std::string>& folder = std::nullopt);

 private:
  /// The path to read, and the full path that identifies the file.
  struct Location {
    std::string path;
    std::string fullPath;
  };

  std::optional<Location> probe(const std::string& path) const;
  Location locate(const std::string& name, const std::optional<std::string>& folder) const;
  void run(const Location& location, const Value& module);

  ScriptEngine& _engine;
  Scope _scope;
  std::unordered_map<std::string, Value> _modules;
};

}  // namespace se
