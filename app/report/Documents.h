#pragma once

#include "app/test/Results.h"

namespace jsb::report {

/// Stands in for a test's name where a report lists the failures that belong to no test.
inline constexpr std::string_view kOutsideTests = "(outside any test)";

/// A file's tests, and one more for its own failures, so that a reader which only counts tests cannot miss those.
std::vector<test::TestResult> casesOf(const test::FileResult& file);

/// Writes a whole run at its end: as "junit", with a test suite for each file, as "tap" of version 13, or as "html".
class Document : public test::Reporter {
 public:
  /// An empty path means standard output.
  Document(std::string format, std::string path) : _format(std::move(format)), _path(std::move(path)) {}
  void onEnd(const test::TestsResult& result) override;

 private:
  std::string _format;
  std::string _path;
};

}  // namespace jsb::report
