#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/sourcemap/SourceMap.h"

namespace jsb {

class ScriptSource;

/// Rewrites the positions in V8's stack traces to those of the game's sources, where the build has source maps.
/// Each script's map is read on first need, and kept.
class StackMapper {
 public:
  StackMapper(FileUtils& files, const ScriptSource& scripts) : _files(files), _scripts(scripts) {}

  /// Changes only lines such as `at start (@assets/src/project.js:12:5)`, and only where a map covers the position.
  std::string map(std::string_view stack);

 private:
  std::string mapLine(std::string_view line);
  const std::optional<SourceMap>& mapOf(const std::string& script);

  FileUtils& _files;
  const ScriptSource& _scripts;
  std::map<std::string, std::optional<SourceMap>> _maps;
};

}  // namespace jsb
