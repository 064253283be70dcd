#pragma once

#include <jsb/se/ScriptEngine.h>

#include <unordered_map>

namespace se {

/// `requireModule` for one VM: each file runs once, in a function with its own `module` and `exports`.
class ModuleLoader {
 public:
  explicit ModuleLoader(ScriptEngine& engine) : _engine(engine) {}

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
  std::unordered_map<std::string, Value> _modules;
};

}  // namespace se
