#pragma once

#include "app/test/Results.h"
#include "app/test/TestOptions.h"

namespace jsb::test {

/// Runs the tests once, and tells the reporters in their order. Throws a jsb::Error if the call is unusable.
/// This process must not have started V8.
TestsResult runTests(const TestOptions& options, const std::vector<std::unique_ptr<Reporter>>& reporters);

}  // namespace jsb::test
