#pragma once

#include <string>

#include "app/test/Coverage.h"

namespace jsb::test {

std::string formatCoverageTable(const CoverageBySource& sources);

/// Writes `lcov.info` into `folder`. genhtml needs every source on disk, so one that is not there (it is in an
/// archive, encrypted, or inside a source map) is copied to `sources/`. `packageFolder` may be empty.
void writeLcov(const CoverageBySource& sources, const std::string& folder, const std::string& packageFolder);

/// Makes the folder. Throws a jsb::Error if writeLcov could not write there.
void checkLcovFolder(const std::string& folder);

}  // namespace jsb::test
