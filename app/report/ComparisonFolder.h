#pragma once

#include <filesystem>

#include "app/compare/Comparison.h"

namespace jsb::report {

/// The keys of --report that are a comparison's own.
nlohmann::ordered_json differencesAsJson(const compare::Comparison& result);

/// "2 new problems, 1 mended, 3 screens changed, 12 assets changed (+1.5 MiB)", or "no difference".
std::string describeDifferences(const compare::Comparison& result);

/// Writes the page, summary.md and the tests, into a folder that `prepareSearchFolder` has made. Gives the name of each
/// regression's test, or "". Throws jsb::Error.
std::vector<std::string> writeComparisonFolder(const compare::Comparison& result,
                                               const compare::ComparisonOptions& options);

}  // namespace jsb::report
