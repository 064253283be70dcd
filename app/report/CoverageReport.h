#pragma once

#include "app/test/Results.h"

namespace jsb::report {

/// Prints a table, and writes `lcov.info` into a folder. genhtml needs every source on disk, so one that is not there
/// (it is in an archive, encrypted, or inside a source map) is copied to `sources/`.
class CoverageReport : public test::Reporter {
 public:
  CoverageReport(std::FILE* stream, std::string folder) : _stream(stream), _folder(std::move(folder)) {}
  void onEnd(const test::TestsResult& result) override;

 private:
  std::FILE* _stream;
  std::string _folder;
};

/// Makes the folder. Throws a jsb::Error if the report could not be written there.
void checkLcovFolder(const std::string& folder);

}  // namespace jsb::report
