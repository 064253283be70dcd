#include "runtime/sourcemap/StackMapper.h"

#include <jsb/Error.h>
#include <jsb/FileUtils.h>

#include <boost/algorithm/string/replace.hpp>

#include "runtime/base/Attempt.h"
#include "runtime/jsc/ScriptSource.h"

namespace jsb {

StackFrame StackMapper::map(StackFrame built) {
  const std::optional<SourceMap>& map = mapOf(built.file);
  const SourceMap::Mapping* origin = map ? map->find(built.line - 1, built.column - 1) : nullptr;
  if (origin == nullptr) return built;
  return {built.function, map->sources()[origin->source], origin->line + 1, origin->column + 1, built.isAwaiting};
}

std::string StackMapper::map(std::string_view text) {
  std::string mapped;
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1)) {
    mapped += mapLine(text.substr(0, end)) + '\n';
  }
  return mapped + mapLine(text);
}

std::string_view StackMapper::sourceTextAt(const StackFrame& built) {
  const std::optional<SourceMap>& map = mapOf(built.file);
  const SourceMap::Mapping* origin = map ? map->find(built.line - 1, built.column - 1) : nullptr;
  return origin != nullptr ? map->sourceContent(origin->source) : std::string_view();
}

std::string StackMapper::mapLine(std::string_view line) {
  std::string mapped(line);
  if (const std::optional<StackFrame> built = parseFrame(line)) {
    boost::replace_last(mapped, describePlace(*built), describePlace(map(*built)));
  }
  return mapped;
}

const std::optional<SourceMap>& StackMapper::mapOf(const std::string& script) {
  const auto [entry, isNew] = _maps.try_emplace(script);
  if (isNew && _transformed != nullptr && _transformed->contains(script))
    return entry->second = SourceMap::forScript(_files, script, _transformed->at(script));
  if (!isNew || !_files.isAbsolutePath(script)) return entry->second;
  // A prelude may lie where the game cannot read, and the game is not to be warned of that.
  if (_files.explainLookup(script).front().refused || !_files.isFileExist(script)) return entry->second;
  std::optional<SourceMap>& map = entry->second;
  // A script that can no longer be read keeps its built positions.
  failureOf([&] { map = SourceMap::forScript(_files, script, _scripts.readLocated(script)); });
  return map;
}

}  // namespace jsb
