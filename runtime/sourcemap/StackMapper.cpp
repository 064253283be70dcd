#include "runtime/sourcemap/StackMapper.h"

#include <jsb/Error.h>
#include <jsb/FileUtils.h>

#include <charconv>

#include "runtime/base/Text.h"
#include "runtime/jsc/ScriptSource.h"

namespace jsb {
namespace {

/// Takes `:NUMBER` off the end of `text`. V8 counts from one, so 0 means that there was none.
std::int32_t takeLastNumber(std::string_view& text) {
  const std::size_t colon = text.rfind(':');
  if (colon == std::string_view::npos) return 0;
  std::int32_t number = 0;
  const char* end = text.data() + text.size();
  const bool whole = std::from_chars(text.data() + colon + 1, end, number).ptr == end;
  text = text.substr(0, colon);
  return whole && number > 0 ? number : 0;
}

/// `PATH:LINE:COLUMN` within `at PATH:LINE:COLUMN` or `at NAME (PATH:LINE:COLUMN)`; "" for any other line.
std::string_view findLocation(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
  if (!line.starts_with("at ")) return "";
  if (!line.ends_with(')')) return line.substr(line.starts_with("at async ") ? 9 : 3);
  line.remove_suffix(1);
  const std::size_t open = line.find(" (");
  return open == std::string_view::npos ? "" : line.substr(open + 2);
}

}  // namespace

std::optional<FramePosition> findFramePosition(std::string_view stackLine) {
  const std::string_view text = findLocation(stackLine);
  std::string_view script = text;
  const std::int32_t column = takeLastNumber(script);
  const std::int32_t line = takeLastNumber(script);
  if (line == 0 || column == 0) return std::nullopt;
  return FramePosition{text, script, line, column};
}

std::string StackMapper::map(std::string_view stack) {
  std::string mapped;
  for (std::size_t end = 0; (end = stack.find('\n')) != std::string_view::npos; stack.remove_prefix(end + 1)) {
    mapped += mapLine(stack.substr(0, end)) + '\n';
  }
  return mapped + mapLine(stack);
}

std::string_view StackMapper::sourceTextAt(const FramePosition& built) {
  const std::optional<SourceMap>& map = mapOf(std::string(built.script));
  const SourceMap::Mapping* origin = map ? map->find(built.line - 1, built.column - 1) : nullptr;
  return origin != nullptr ? map->sourceContent(origin->source) : std::string_view();
}

std::string StackMapper::mapLine(std::string_view line) {
  std::string mapped(line);
  const std::optional<FramePosition> frame = findFramePosition(line);
  if (!frame) return mapped;

  const std::optional<SourceMap>& map = mapOf(std::string(frame->script));
  if (const SourceMap::Mapping* origin = map ? map->find(frame->line - 1, frame->column - 1) : nullptr) {
    mapped.replace(frame->text.data() - line.data(), frame->text.size(),
                   concat(map->sources()[origin->source], ':', origin->line + 1, ':', origin->column + 1));
  }
  return mapped;
}

const std::optional<SourceMap>& StackMapper::mapOf(const std::string& script) {
  const auto [entry, isNew] = _maps.try_emplace(script);
  if (!isNew || !_files.isAbsolutePath(script) || !_files.isFileExist(script)) return entry->second;
  try {
    entry->second = SourceMap::forScript(_files, script, _scripts.readLocated(script));
  } catch (const Error&) {
    // A script that can no longer be read keeps its built positions.
  }
  return entry->second;
}

}  // namespace jsb
