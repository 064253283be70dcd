#include "app/test/Coverage.h"

#include "app/test/Discovery.h"
#include "host/BuildProfile.h"
#include "runtime/base/Text.h"
#include "runtime/sourcemap/SourceMap.h"

namespace jsb::test {
namespace {

constexpr std::string_view kSpace = " \t\r\n";
/// A line of nothing but these runs no code of its own.
constexpr std::string_view kPunctuation = " \t\r\n{}()[];,";

std::string unitsOf(std::string_view text) {
  std::string units;
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    if (byte < 0x80) units += character;
    if (byte >= 0xC0) units.append(byte >= 0xF0 ? 2 : 1, '_');
  }
  if (text.starts_with(kByteOrderMark)) units[0] = ' ';
  return units;
}

/// Blanks the comments that begin a line, so that they count as white space. Others could be inside a string.
void blankComments(std::string& units) {
  for (std::size_t at = units.find_first_not_of(kSpace); at < units.size(); at = units.find_first_not_of(kSpace, at)) {
    const bool isBlock = units.compare(at, 2, "/*") == 0;
    const bool isComment = isBlock || units.compare(at, 2, "//") == 0;
    const std::size_t last = isBlock ? units.find("*/", at + 2) : units.find('\n', at);
    const std::size_t end = last == std::string::npos ? units.size() : last + (isBlock ? 2 : 1);
    for (; isComment && at < end; ++at) units[at] = units[at] == '\n' ? '\n' : ' ';
    at = end;
  }
}

/// Credits the parts of one script to the sources that they came from.
class Attribution {
 public:
  Attribution(const Coverage::Script& script, CoverageBySource& sources) : _script(script), _sources(sources) {
    for (std::size_t at = 0; at < script.units.size(); ++at) {
      if (script.units[at] == '\n') _lineStarts.push_back(at + 1);
    }
    _lineStarts.push_back(script.units.size());
  }

  void toItself(const std::string& name) {
    SourceCoverage& source = _sources[name];
    if (!_script.isSecret) source.text = _script.text;
    for (std::size_t line = 1; line < _lineStarts.size(); ++line) {
      credit(source, static_cast<int>(line), _lineStarts[line - 1], _lineStarts[line]);
    }
    for (const auto& [offset, function] : _script.functions) {
      const auto [line, column] = positionOf(offset);
      source.functions[{line + 1, column + 1}] = function;
    }
  }

  void through(const SourceMap& map) {
    const std::vector<SourceMap::Mapping>& mappings = map.mappings();
    for (std::size_t i = 0; i < mappings.size(); ++i) {
      const SourceMap::Mapping& mapping = mappings[i];
      const bool endsLine = i + 1 == mappings.size() || mappings[i + 1].generatedLine != mapping.generatedLine;
      const std::size_t end = offsetOf(mapping.generatedLine, endsLine ? INT32_MAX : mappings[i + 1].generatedColumn);
      if (SourceCoverage* source = sourceOf(map, &mapping)) {
        credit(*source, mapping.line + 1, offsetOf(mapping.generatedLine, mapping.generatedColumn), end);
      }
    }
    for (const auto& [offset, function] : _script.functions) {
      const auto [line, column] = positionOf(offset);
      const SourceMap::Mapping* mapping = map.find(line, column);
      if (SourceCoverage* source = sourceOf(map, mapping)) {
        SourceCoverage::Function& known = source->functions[{mapping->line + 1, mapping->column + 1}];
        known = {function.name, known.calls + function.calls};
      }
    }
  }

 private:
  SourceCoverage* sourceOf(const SourceMap& map, const SourceMap::Mapping* mapping) {
    if (mapping == nullptr || mapping->source == SourceMap::Mapping::kNoSource) return nullptr;
    const std::string& name = map.sources().at(mapping->source);
    if (!Coverage::isWanted(name)) return nullptr;
    const auto [entry, isNew] = _sources.try_emplace(name);
    if (isNew && !_script.isSecret) entry->second.text = map.sourceContent(mapping->source);
    return &entry->second;
  }

  /// A line has run as often as its first code did.
  void credit(SourceCoverage& source, int line, std::size_t begin, std::size_t end) const {
    const std::size_t first = std::string_view(_script.units).substr(0, end).find_first_not_of(kPunctuation, begin);
    if (first == std::string_view::npos) return;
    source.lines[line] = std::max(source.lines[line], _script.counts[first]);
    for (std::size_t at = first; at < end; ++at) {
      if (kSpace.find(_script.units[at]) != std::string_view::npos) continue;
      ++source.code;
      source.codeRun += _script.counts[at] > 0 ? 1 : 0;
    }
  }

  /// A stale map may point past the end of a line, or of the script.
  std::size_t offsetOf(std::size_t line, std::size_t column) const {
    if (line + 1 >= _lineStarts.size()) return _lineStarts.back();
    return std::min(_lineStarts[line] + column, _lineStarts[line + 1]);
  }

  std::pair<int, int> positionOf(std::size_t offset) const {
    const auto start = std::prev(std::upper_bound(_lineStarts.begin(), _lineStarts.end() - 1, offset));
    return {static_cast<int>(start - _lineStarts.begin()), static_cast<int>(offset - *start)};
  }

  const Coverage::Script& _script;
  CoverageBySource& _sources;
  std::vector<std::size_t> _lineStarts{0};  ///< And the script's end.
};

}  // namespace

bool Coverage::isWanted(std::string_view path) {
  return !isTestFileName(path) && !isInTestsFolder(path) && path.find("node_modules/") == std::string_view::npos &&
         !BuildProfile::isEngineScript(path);
}

void Coverage::add(const CoveredScript& covered) {
  const auto [entry, isNew] = _scripts.try_emplace(covered.name);
  Script& script = entry->second;
  if (isNew) {
    script = {covered.source, covered.isSecret, unitsOf(covered.source), {}, {}};
    script.counts.resize(script.units.size());
    blankComments(script.units);
  }
  if (script.text != covered.source) return;  // It was edited during the run, and the offsets no longer fit.

  std::vector<std::uint64_t> counts(script.counts.size());
  for (const se::Coverage::Function& function : covered.functions) {
    for (const se::Coverage::Range& range : function.ranges) {
      std::fill(counts.begin() + range.start, counts.begin() + range.end, range.count);
    }
    const se::Coverage::Range& whole = function.ranges.at(0);
    const bool isTopLevel = function.name.empty() && whole.end - whole.start == std::ssize(counts);
    if (isTopLevel || function.name.starts_with('<')) continue;  // V8's own, such as <static_initializer>.
    SourceCoverage::Function& known = script.functions[whole.start];
    known = {function.name.empty() ? "(anonymous)" : function.name, known.calls + whole.count};
  }
  std::ranges::transform(script.counts, counts, script.counts.begin(), std::plus());
}

CoverageBySource Coverage::bySource(FileUtils& files) const {
  CoverageBySource sources;
  for (const auto& [name, script] : _scripts) {
    Attribution attribution(script, sources);
    const std::optional<SourceMap> map = SourceMap::forScript(files, name, script.text);
    map ? attribution.through(*map) : attribution.toItself(name);
  }
  std::erase_if(sources, [](const auto& entry) { return entry.second.lines.empty(); });
  return sources;
}

}  // namespace jsb::test
