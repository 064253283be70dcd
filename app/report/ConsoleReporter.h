#pragma once

#include "app/report/Annotations.h"
#include "app/test/Results.h"
#include "runtime/base/Terminal.h"

namespace jsb::report {

/// The report for people: each file as it ends, a progress line on a terminal, the totals, and annotations.
class ConsoleReporter : public test::Reporter {
 public:
  explicit ConsoleReporter(std::FILE* stream) : _stream(stream) {}
  ~ConsoleReporter() override { drawProgress(""); }

  /// A run of one file lists each of its tests.
  void onStart(std::size_t fileCount) override;
  void onProgress(const std::vector<const test::FileResult*>& running) override;
  void onFile(const test::FileResult& file) override;
  void onEnd(const test::TestsResult& result) override;

 private:
  void showTotals(const test::TestsResult& result);
  std::string describeTest(const test::TestResult& test) const;
  std::string describeFailures(std::string_view name, const std::vector<Problem>& failures) const;
  std::string describeCounts(const std::map<test::Status, std::size_t>& counts) const;
  void drawProgress(std::string line);
  void print(std::string_view text);

  std::FILE* _stream;
  /// While workers run, since a native module may print.
  std::optional<MutedWorkflowCommands> _muted;
  std::size_t _fileCount = 0;
  std::size_t _filesDone = 0;
  std::size_t _filesFailed = 0;
  std::size_t _testsDone = 0;
  std::string _progress;
};

}  // namespace jsb::report
