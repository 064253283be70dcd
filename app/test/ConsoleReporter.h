#pragma once

#include <cstdio>
#include <string>
#include <vector>

#include "app/test/Results.h"
#include "runtime/base/Terminal.h"

namespace jsb::test {

/// The report for people: each file as it ends, a progress line on a terminal, and the totals.
class ConsoleReporter {
 public:
  /// A run of one file lists each of its tests.
  ConsoleReporter(std::FILE* stream, std::size_t fileCount) : _stream(stream), _fileCount(fileCount) {}
  ~ConsoleReporter() { drawProgress(""); }
  ConsoleReporter(const ConsoleReporter&) = delete;
  ConsoleReporter& operator=(const ConsoleReporter&) = delete;

  void showProgress(const std::vector<const FileResult*>& running);
  void showFile(const FileResult& file);
  void showTotals(const std::vector<FileResult>& files, double seconds);

 private:
  std::string describeTest(const TestResult& test) const;
  std::string describeFailures(std::string_view name, const std::vector<Failure>& failures) const;
  std::string describeCounts(const std::vector<std::size_t>& byStatus) const;
  void drawProgress(std::string line);
  void print(std::string_view text);

  std::FILE* _stream;
  std::size_t _fileCount;
  std::size_t _filesDone = 0;
  std::size_t _filesFailed = 0;
  std::size_t _testsDone = 0;
  std::string _progress;
};

}  // namespace jsb::test
