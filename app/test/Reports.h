#pragma once

#include <string>
#include <vector>

#include "app/test/Results.h"

// Reports for machines. Both list a file's own failures as one more failed test, so that a reader which only counts
// tests cannot miss them.
namespace jsb::test {

/// Its tests, and one more for its own failures.
std::vector<TestResult> casesOf(const FileResult& file);

/// JUnit XML, with a test suite for each file.
std::string formatJunit(const std::vector<FileResult>& files);

/// TAP version 13.
std::string formatTap(const std::vector<FileResult>& files);

}  // namespace jsb::test
