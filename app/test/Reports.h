#pragma once

#include <string>
#include <vector>

#include "app/test/Results.h"

// Reports for machines. Both list a file's own failures as one more failed test, so that a reader which only counts
// tests cannot miss them. Control characters are spelled out, and bytes that are not UTF-8 become U+FFFD.
namespace jsb::test {

/// Text that XML 1.0, HTML and YAML all allow.
std::string portable(std::string_view text);

/// Its tests, and one more for its own failures.
std::vector<TestResult> casesOf(const FileResult& file);

/// JUnit XML, with a test suite for each file.
std::string formatJunit(const std::vector<FileResult>& files);

/// TAP version 13.
std::string formatTap(const std::vector<FileResult>& files);

}  // namespace jsb::test
