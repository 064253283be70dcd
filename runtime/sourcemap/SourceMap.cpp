#include "runtime/sourcemap/SourceMap.h"

#include <jsb/Error.h>
#include <jsb/FileUtils.h>
#include <jsb/Log.h>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "runtime/base/Base64.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

using Mapping = SourceMap::Mapping;

bool startsEarlier(const Mapping& left, const Mapping& right) {
  return std::pair(left.generatedLine, left.generatedColumn) < std::pair(right.generatedLine, right.generatedColumn);
}

std::int32_t inRange(std::int64_t number) {
  if (number < 0 || number >= INT32_MAX) throw Error("a position is out of range");
  return static_cast<std::int32_t>(number);
}

/// Decodes `mappings`: lines end in `;`, segments in `,`, and each number is a difference from the segment before.
class MappingsReader {
 public:
  MappingsReader(std::string_view text, std::size_t sourceCount) : _rest(text), _sourceCount(sourceCount) {}

  std::vector<Mapping> readAll() {
    std::vector<Mapping> mappings;
    while (!_rest.empty()) {
      if (!atSegmentEnd()) {
        mappings.push_back(readSegment());
      } else if (take() == ';') {
        _last.generatedLine = inRange(std::int64_t{_last.generatedLine} + 1);
        _last.generatedColumn = 0;
      }
    }
    return mappings;
  }

 private:
  static constexpr int kMoreDigits = 32;

  bool atSegmentEnd() const { return _rest.empty() || _rest.front() == ',' || _rest.front() == ';'; }

  char take() {
    const char first = _rest.front();
    _rest.remove_prefix(1);
    return first;
  }

  Mapping readSegment() {
    addNumber(_last.generatedColumn);
    if (atSegmentEnd()) return {_last.generatedLine, _last.generatedColumn};
    addNumber(_last.source);
    addNumber(_last.line);
    addNumber(_last.column);
    if (static_cast<std::size_t>(_last.source) >= _sourceCount) throw Error("a mapping names no source");
    if (_last.line >= SourceMap::kMaxSourceLines) {
      throw Error("a source is past the limit of " + countOf(SourceMap::kMaxSourceLines, "line"));
    }
    while (!atSegmentEnd()) take();  // The index of a name.
    return _last;
  }

  /// Five bits to a digit, lowest first. The lowest bit of the whole is the sign.
  void addNumber(std::int32_t& field) {
    std::int64_t bits = 0;
    for (int shift = 0, digit = kMoreDigits; digit >= kMoreDigits; shift += 5) {
      digit = _rest.empty() || shift > 30 ? -1 : base64Digit(take());
      if (digit < 0) throw Error("its mappings are damaged");
      bits |= std::int64_t{digit % kMoreDigits} << shift;
    }
    field = inRange(field + (bits % 2 == 0 ? bits / 2 : -(bits / 2)));
  }

  std::string_view _rest;
  std::size_t _sourceCount;
  Mapping _last{.source = 0};
};

/// A map may hold null in place of a string, or leave a list out.
std::string textOr(const nlohmann::json& value) { return value.is_string() ? value.get<std::string>() : ""; }

nlohmann::json parseJson(std::string_view text) {
  try {
    return nlohmann::json::parse(text);
  } catch (const nlohmann::json::parse_error& error) {
    // The library's own message quotes the last token, which in a map that is cut short can be megabytes long.
    throw Error(concat("it is not JSON, or is cut short, at byte ", error.byte));
  }
}

/// What the last `sourceMappingURL` comment names, or "".
std::string_view findMapUrl(std::string_view script) {
  constexpr std::string_view kMark = "//# sourceMappingURL=";
  const std::size_t mark = script.rfind(kMark);
  if (mark == std::string_view::npos) return "";
  const std::string_view rest = script.substr(mark + kMark.size());
  const std::size_t end = rest.find_first_of("\r\n");
  // Code after the comment shows that it belongs to one module of a bundle, not to the whole script.
  if (rest.find_first_not_of(" \t\r\n", end) != std::string_view::npos) return "";
  return rest.substr(0, rest.find_last_not_of(" \t\r\n") + 1);
}

/// Creator names a source by its place on the machine that made the build. From `assets/` on, that is its place in the
/// project, which is most often the working folder.
std::string inProject(const std::string& source) {
  std::error_code ignored;
  if (source.starts_with('/') && std::filesystem::exists(source, ignored)) return source;
  std::string path = '/' + source;
  std::ranges::replace(path, '\\', '/');
  for (std::size_t at = path.find("/assets/"); at != std::string::npos; at = path.find("/assets/", at + 1)) {
    const std::filesystem::path local = path.substr(at + 1);
    if (std::ranges::count(local, "..") == 0 && std::filesystem::is_regular_file(local, ignored))
      return std::filesystem::absolute(local, ignored);
  }
  return source;
}

std::optional<SourceMap> loadMap(FileUtils& files, const std::string& fullPath, std::string_view url) {
  if (url.starts_with("data:")) {
    return SourceMap::parse(fullPath, decodeBase64(url.substr(url.find(',') + 1)).value_or(""));
  }
  const std::string beside = fullPath.substr(0, fullPath.size() - (fullPath.ends_with(".jsc") ? 1 : 0)) + ".map";
  for (const std::string& path : {concat(files.getFileDir(fullPath), '/', url), beside}) {
    if (files.isFileExist(path)) return SourceMap::parse(path, files.getStringFromFile(path));
  }
  return std::nullopt;
}

}  // namespace

/// A map, and where its code starts in the script. An index map is a list of these.
struct SourceMap::Section {
  nlohmann::json& map;
  Mapping start;

  /// Columns are shifted on the section's first line only.
  Mapping place(Mapping mapping) const {
    if (mapping.generatedLine == 0) {
      mapping.generatedColumn = inRange(std::int64_t{start.generatedColumn} + mapping.generatedColumn);
    }
    mapping.generatedLine = inRange(std::int64_t{start.generatedLine} + mapping.generatedLine);
    return mapping;
  }

  Section inner(nlohmann::json& entry) const {
    if (!entry.contains("map") || !entry.contains("offset")) throw Error("a section lacks its `map` or its `offset`");
    const auto offset = [&](const char* name) { return inRange(entry["offset"].at(name).get<std::int64_t>()); };
    return {entry["map"], place({offset("line"), offset("column")})};
  }
};

SourceMap SourceMap::parse(std::string_view name, std::string_view json) {
  try {
    nlohmann::json document = parseJson(json);
    SourceMap map;
    // A queue, since sections may nest to any depth.
    for (std::deque<Section> sections{{document, {}}}; !sections.empty(); sections.pop_front()) {
      const Section& section = sections.front();
      if (&section.map != &document) map._mappings.push_back(section.start);  // It ends the code before it.
      if (section.map.contains("sections")) {
        for (nlohmann::json& entry : section.map["sections"]) sections.push_back(section.inner(entry));
      } else {
        map.add(section);
      }
    }
    std::stable_sort(map._mappings.begin(), map._mappings.end(), startsEarlier);
    return map;
  } catch (const std::exception& error) {
    throw Error(concat(name, ": cannot use the source map: ", error.what()));
  }
}

void SourceMap::add(const Section& section) {
  nlohmann::json& map = section.map;
  if (!map.is_object() || !map["sources"].is_array() || !map["mappings"].is_string()) {
    throw Error("it lacks `sources` or `mappings`");
  }
  std::string root = textOr(map["sourceRoot"]);
  if (!root.empty() && !root.ends_with('/')) root += '/';

  const auto first = static_cast<std::int32_t>(_sources.size());
  for (const nlohmann::json& source : map["sources"]) _sources.push_back(root + textOr(source));
  for (const nlohmann::json& content : map["sourcesContent"]) _contents.push_back(textOr(content));
  _contents.resize(_sources.size());
  const auto& mappings = map["mappings"].get_ref<const std::string&>();
  for (Mapping mapping : MappingsReader(mappings, _sources.size() - first).readAll()) {
    const bool isNamed = mapping.source != Mapping::kNoSource && _sources[first + mapping.source] != root;
    mapping.source = isNamed ? first + mapping.source : Mapping::kNoSource;
    _mappings.push_back(section.place(mapping));
  }
}

std::optional<SourceMap> SourceMap::forScript(FileUtils& files, const std::string& fullPath, std::string_view text) {
  try {
    std::optional<SourceMap> map = loadMap(files, fullPath, findMapUrl(text));
    if (map) std::ranges::transform(map->_sources, map->_sources.begin(), inProject);
    return map;
  } catch (const Error& error) {
    logWarning(error.what());
    return std::nullopt;
  }
}

const SourceMap::Mapping* SourceMap::find(std::int32_t line, std::int32_t column) const {
  const auto after = std::upper_bound(_mappings.begin(), _mappings.end(), Mapping{line, column}, startsEarlier);
  if (after == _mappings.begin()) return nullptr;
  const Mapping& mapping = *std::prev(after);
  return mapping.generatedLine == line && mapping.source != Mapping::kNoSource ? &mapping : nullptr;
}

}  // namespace jsb
