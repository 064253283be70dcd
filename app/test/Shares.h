#pragma once

#include "app/test/Coverage.h"
#include "runtime/base/Text.h"

// How much of the code has run.
namespace jsb::test {

struct Share {
  std::uint64_t run = 0;
  std::uint64_t total = 0;

  void add(std::uint64_t moreRun, std::uint64_t moreTotal) {
    run += moreRun;
    total += moreTotal;
  }

  /// Rounded down, so that 100% means all.
  std::string percent() const {
    const std::uint64_t tenths = total == 0 ? 1000 : run * 1000 / total;
    return concat(tenths / 10, '.', tenths % 10, '%');
  }

  std::string withCounts() const { return concat(percent(), " (", run, '/', total, ')'); }
};

struct Shares {
  Share lines;
  Share functions;
  Share code;

  Shares& add(const SourceCoverage& source) {
    for (const auto& [line, count] : source.lines) lines.add(count > 0 ? 1 : 0, 1);
    for (const auto& [place, function] : source.functions) functions.add(function.calls > 0 ? 1 : 0, 1);
    code.add(source.codeRun, source.code);
    return *this;
  }
};

}  // namespace jsb::test
