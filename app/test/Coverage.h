#pragma once

#include <cstdint>
#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "runtime/script/debug/Coverage.h"

namespace jsb {
class FileUtils;
}

namespace se {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Coverage::Range, start, end, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Coverage::Function, name, ranges)
}  // namespace se

namespace jsb::test {

struct CoveredScript : se::Coverage::Script {
  /// Its text may go into no report.
  bool isSecret = false;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CoveredScript, name, source, functions, isSecret)

/// What ran of one source file. Lines count from one.
struct SourceCoverage {
  struct Function {
    std::string name;
    std::uint64_t calls = 0;
  };

  std::string text;  ///< Empty if it is secret, or a source map leaves it out.
  std::map<int, std::uint64_t> lines;
  std::map<std::pair<int, int>, Function> functions;  ///< By line and column.
  /// Characters of the built script, without white space. They tell more than lines do of a minified one.
  std::uint64_t code = 0;
  std::uint64_t codeRun = 0;
};

using CoverageBySource = std::map<std::string, SourceCoverage>;

/// Adds up the counts of every test file.
class Coverage {
 public:
  /// Whether a script is the game's own, and not a test, the engine or its adapter.
  static bool isWanted(std::string_view path);

  void add(const CoveredScript& covered);

  /// Reads source maps through `files`.
  CoverageBySource bySource(FileUtils& files) const;

  struct Script {
    std::string text;
    bool isSecret = false;
    std::string units;                  ///< A byte for each UTF-16 unit of the text, which is how V8 counts.
    std::vector<std::uint64_t> counts;  ///< How often each unit ran.
    std::map<int, SourceCoverage::Function> functions;  ///< By offset.
  };

 private:
  std::map<std::string, Script> _scripts;
};

}  // namespace jsb::test
