#pragma once

#include "app/test/TestOptions.h"

namespace jsb::test {

/// Runs the tests once, or with --watch until an interrupt. Returns the exit status, and throws a jsb::Error if the
/// call is unusable.
int runTests(const TestOptions& options);

}  // namespace jsb::test
