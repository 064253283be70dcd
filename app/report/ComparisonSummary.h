#pragma once

#include "app/compare/Comparison.h"

namespace jsb::report {

/// For a pull request's comment or a job's summary, whose limit on size it keeps. `tests` has each regression's, or "".
std::string formatMarkdown(const compare::Comparison& result, const compare::ComparisonOptions& options,
                           const std::vector<std::string>& tests);

}  // namespace jsb::report
