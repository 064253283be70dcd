#include "runtime/sourcemap/SourceMap.h"

#include <jsb/Error.h>
#include <jsb/FileUtils.h>
#include <jsb/Log.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "runtime/base/Base64.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

using Mapping = SourceMap::Mapping;

bool startsEarlier(const Mapping& left, const Mapping& right) {
  return std::pair(left.generatedLine, left.generatedColumn) < std::pair(right.generatedLine, right.generatedColumn);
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
        ++_last.generatedLine;
        _last.generatedColumn = 0;
      }
    }
    std::stable_sort(mappings.begin(), mappings.end(), startsEarlier);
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
    const std::int64_t sum = field + (bits % 2 == 0 ? bits / 2 : -(bits / 2));
    if (sum < 0 || sum >= INT32_MAX) throw Error("a mapping is out of range");
    field = static_cast<std::int32_t>(sum);
  }

  std::string_view _rest;
  std::size_t _sourceCount;
  Mapping _last{.source = 0};
};

/// A map may hold null in place of a string, or leave a list out.
std::string textOr(const nlohmann::json& value) { return value.is_string() ? value.get<std::string>() : ""; }

/// What the last `sourceMappingURL` comment names, or "".
std::string_view findMapUrl(std::string_view script) {
  constexpr std::string_view kMark = "//# sourceMappingURL=";
  const std::size_t mark = script.rfind(kMark);
  if (mark == std::string_view::npos) return "";
  const std::string_view rest = script.substr(mark + kMark.size());
  const std::size_t end = rest.find_first_of("\r\n");
  // Code after the comment shows that it belongs to one module of a bundle, not to the whole script.
  if (rest.find_first_not_of(" \t\r\n", end) != std::string_view::npos) return "";
  return rest.substr(0, end);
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

SourceMap SourceMap::parse(std::string_view name, std::string_view json) {
  try {
    nlohmann::json document = nlohmann::json::parse(json);
    std::string root = textOr(document["sourceRoot"]);
    if (!root.empty() && !root.ends_with('/')) root += '/';

    SourceMap map;
    for (const nlohmann::json& source : document.at("sources")) map._sources.push_back(root + textOr(source));
    for (const nlohmann::json& content : document["sourcesContent"]) map._contents.push_back(textOr(content));
    map._contents.resize(map._sources.size());
    const auto& mappings = document.at("mappings").get_ref<const std::string&>();
    map._mappings = MappingsReader(mappings, map._sources.size()).readAll();
    return map;
  } catch (const std::exception& error) {
    throw Error(concat(name, ": cannot use the source map: ", error.what()));
  }
}

std::optional<SourceMap> SourceMap::forScript(FileUtils& files, const std::string& fullPath, std::string_view text) {
  try {
    return loadMap(files, fullPath, findMapUrl(text));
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
