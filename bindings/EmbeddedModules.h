#pragma once

#include <jsb/se/ScriptEngine.h>

#include <map>

namespace jsb {

/// The text of a file under js/, by its name there; empty if there is none.
std::string_view embeddedScript(std::string_view name);
/// All of those names, one on each line.
std::string_view embeddedScriptNames();

/// One VM's instances of the CommonJS modules under js/. Games cannot reach them, and stacks call them "jsb:NAME".
/// It must live until the VM's cleanup.
class EmbeddedModules {
 public:
  explicit EmbeddedModules(se::ScriptEngine& engine) : _engine(engine) {}

  /// Has each VM of a new engine start with `entry` loaded, if it can. What that requires as it loads must lie in its
  /// folder, and touch nothing native then. Only time is saved.
  static void preload(se::ScriptEngine& engine, std::string_view entry);

  /// Call it last in a VM whose modules are to run on after it. They can then still require those in `folder`.
  void keepLoadable(std::string_view folder);

  /// Compiles every function of the scripts whose names start so, and runs none. Only time is saved, in each fork.
  void compileAhead(std::string_view start);

  se::ScriptEngine& engine() const { return _engine; }

  /// The exports of "device/audio.js" or "native:loop", loaded on first use. Raises se::ScriptException.
  se::Value require(const std::string& name);

  /// Calls one of those exports.
  se::Value call(const std::string& module, const char* function, const se::ValueArray& arguments = {});

  /// Makes `require('native:NAME')` give what `make` returns, once.
  void provide(const std::string& name, std::function<se::Value()> make);

  /// Defines `owner[name]` as the module's export of that name. The module loads when the property is first read.
  void expose(se::Object* owner, std::string_view name, std::string module);
  void expose(se::Object* owner, std::initializer_list<std::string_view> names, const std::string& module);

 private:
  se::Value fetch(const std::string& name);

  se::ScriptEngine& _engine;
  std::map<std::string, std::function<se::Value()>> _providers;
  se::Value _loader;
  se::Value _require;
};

}  // namespace jsb
