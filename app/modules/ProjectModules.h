#pragma once

#include <jsb/sebind.h>

#include "app/modules/ProjectTools.h"
#include "host/Playthrough.h"

namespace jsb::modules {

/// The native side of the loader in js/test/modules, for one install. The files are the user's own and may lie
/// anywhere, so they are read from the disk, past the game's permissions. A game cannot reach this class.
class ProjectModules {
 public:
  /// Hears of each module that is compiled, and gives the names that it is to see.
  using Scope = std::function<se::Names(const std::string& path)>;
  /// Gives the `require` of a first module, from its path, its `module`, and whether it is an ES module.
  using MakeRequire = std::function<se::Value(const se::ValueArray& arguments)>;

  ProjectModules(ProjectTools& tools, Playthrough& playthrough, Scope scope)
      : _tools(tools), _playthrough(playthrough), _scope(std::move(scope)) {}

  /// Adds the functions that js/test/host.js lists as the loader's.
  void bindTo(sebind::object_& native);

  /// Runs a test file or a script, and gives its `module`. Throws jsb::Error, and raises se::ScriptException.
  se::Value runFirst(const std::string& path, const std::string& source, const MakeRequire& makeRequire);

 private:
  /// A function of `exports, module, __filename, __dirname`.
  se::Value compile(const std::string& path, const std::string& source, const std::function<se::Value()>& getRequire,
                    bool isEager);

  ProjectTools& _tools;
  Playthrough& _playthrough;
  Scope _scope;
};

}  // namespace jsb::modules
