#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/base/Stack.h"
#include "runtime/sourcemap/SourceMap.h"

namespace jsb {

class ScriptSource;

/// Rewrites the positions in V8's stack traces to those of the game's sources, where the build has source maps.
/// Each script's map is read on first need, and kept.
class StackMapper {
 public:
  /// The code of the scripts that ran as other text than their files hold, by path.
  using Transformed = std::map<std::string, std::string_view>;

  StackMapper(FileUtils& files, const ScriptSource& scripts, const Transformed* transformed = nullptr)
      : _files(files), _scripts(scripts), _transformed(transformed) {}

  /// The frame is unchanged if no map covers its position.
  StackFrame map(StackFrame built);
  /// For a message that quotes a stack. It changes only lines such as `at start (@assets/src/project.js:12:5)`.
  std::string map(std::string_view text);

  /// Whether the position is in the first line of a transformed script, which holds jsb's own code.
  bool isInWrapper(const StackFrame& built) const {
    return built.line == 1 && _transformed != nullptr && _transformed->contains(built.file);
  }

  /// The text of the source that a built position comes from; "" if no map covers it, or the map leaves the text out.
  std::string_view sourceTextAt(const StackFrame& built);

 private:
  std::string mapLine(std::string_view line);
  const std::optional<SourceMap>& mapOf(const std::string& script);

  FileUtils& _files;
  const ScriptSource& _scripts;
  const Transformed* _transformed;
  std::map<std::string, std::optional<SourceMap>> _maps;
};

}  // namespace jsb
