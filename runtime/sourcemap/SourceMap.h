#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace jsb {

class FileUtils;

/// A version 3 source map, plain or in `sections`: where each stretch of a built script came from. Lines and columns
/// count from zero, and columns count UTF-16 units, as V8's do.
class SourceMap {
 public:
  static constexpr std::int32_t kMaxSourceLines = 1 << 20;

  struct Mapping {
    static constexpr std::int32_t kNoSource = -1;

    std::int32_t generatedLine = 0;
    std::int32_t generatedColumn = 0;
    /// An index into sources(), or kNoSource for code that the build tool added or whose source has no name.
    std::int32_t source = kNoSource;
    std::int32_t line = 0;
    std::int32_t column = 0;
  };

  /// Throws a jsb::Error that starts with `name`.
  static SourceMap parse(std::string_view name, std::string_view json);

  /// The map that a script's `sourceMappingURL` comment holds or names, else the `.js.map` beside it. Empty if it has
  /// none; a damaged one is warned of.
  static std::optional<SourceMap> forScript(FileUtils& files, const std::string& fullPath, std::string_view text);

  /// As the map spells them, after its `sourceRoot`. `forScript` gives the full path of one that it finds under
  /// `assets/` in the working folder.
  const std::vector<std::string>& sources() const { return _sources; }
  /// The text of a source, or "" if the map leaves it out.
  const std::string& sourceContent(std::size_t source) const { return _contents.at(source); }
  /// In order of generated position.
  const std::vector<Mapping>& mappings() const { return _mappings; }

  /// The mapping that covers a generated position, or null if that code has no source.
  const Mapping* find(std::int32_t line, std::int32_t column) const;

 private:
  struct Section;

  void add(const Section& section);

  std::vector<std::string> _sources;
  std::vector<std::string> _contents;
  std::vector<Mapping> _mappings;
};

}  // namespace jsb
