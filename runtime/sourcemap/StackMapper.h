#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/sourcemap/SourceMap.h"

namespace jsb {

class ScriptSource;

/// Where a line of a V8 stack points. The views lie within that line. Lines and columns count from one.
struct FramePosition {
  std::string_view text;  ///< `PATH:LINE:COLUMN`
  std::string_view script;
  std::int32_t line = 0;
  std::int32_t column = 0;
};

std::optional<FramePosition> findFramePosition(std::string_view stackLine);

/// Rewrites the positions in V8's stack traces to those of the game's sources, where the build has source maps.
/// Each script's map is read on first need, and kept.
class StackMapper {
 public:
  StackMapper(FileUtils& files, const ScriptSource& scripts) : _files(files), _scripts(scripts) {}

  /// Changes only lines such as `at start (@assets/src/project.js:12:5)`, and only where a map covers the position.
  std::string map(std::string_view stack);

  /// The text of the source that a built position comes from; "" if no map covers it, or the map leaves the text out.
  std::string_view sourceTextAt(const FramePosition& built);

 private:
  std::string mapLine(std::string_view line);
  const std::optional<SourceMap>& mapOf(const std::string& script);

  FileUtils& _files;
  const ScriptSource& _scripts;
  std::map<std::string, std::optional<SourceMap>> _maps;
};

}  // namespace jsb
