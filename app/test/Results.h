#pragma once

#include <algorithm>
#include <set>

#include "app/test/Coverage.h"
#include "host/Problem.h"

// What running tests gives.
namespace jsb::test {

/// The screen at one moment, as a JPEG or a PNG.
struct Screen {
  std::string caption;
  std::string image;
  /// The x and y of each end of a touch, as shares of the screen's width and height.
  std::vector<double> touch = {};
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Screen, caption, image, touch)

/// A screenshot that was not as expected. The three pictures are PNGs.
struct Mismatch {
  std::string name;
  std::string expected;
  std::string actual;
  std::string difference;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mismatch, name, expected, actual, difference)

/// What helps to understand a failed test.
struct Evidence {
  /// Where its last screen is saved, or why it could not be, as a line; then a line for each omission from it.
  std::vector<std::string> screenNotes;
  // The rest is gathered only for an HTML report.
  std::string log;
  std::string tree;
  std::vector<std::string> requests;
  /// The screen before each input, and then the last screen.
  std::vector<Screen> film;
  std::vector<Mismatch> mismatches;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Evidence, screenNotes, log, tree, requests, film, mismatches)

enum class Status : std::uint8_t { Passed, Failed, Skipped, Todo };
/// The test library and the page know them by these names.
NLOHMANN_JSON_SERIALIZE_ENUM(Status, {{Status::Failed, "failed"},
                                      {Status::Passed, "passed"},
                                      {Status::Skipped, "skipped"},
                                      {Status::Todo, "todo"}})

struct TestResult {
  std::vector<std::string> titles;  ///< Those of its describe blocks, then its own.
  Status status = Status::Passed;
  double seconds = 0;
  std::vector<Problem> failures = {};
  Evidence evidence = {};
  /// Those of the attempts before the last, under `jest.retryTimes`.
  std::vector<Problem> earlierFailures = {};

  bool isFlaky() const { return status == Status::Passed && !earlierFailures.empty(); }
};
/// Few tests have evidence, so that travels by itself.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TestResult, titles, status, seconds, failures, earlierFailures)

struct FileResult {
  std::string path;
  std::vector<TestResult> tests = {};
  std::vector<Problem> failures = {};  ///< Those that belong to no test.
  std::string phone = {};              ///< Empty with no game.
  std::string output = {};             ///< What the scripts logged.
  double seconds = 0;

  std::size_t count(Status status) const { return std::ranges::count(tests, status, &TestResult::status); }
  bool hasFailed() const { return !failures.empty() || count(Status::Failed) > 0; }
};

struct TestsResult {
  bool hasFailed() const { return !refusals.empty() || std::ranges::any_of(files, &FileResult::hasFailed); }

  /// In the order of their paths, so that no report depends on --jobs.
  std::vector<FileResult> files = {};
  /// Why the run failed as a whole.
  std::vector<std::string> refusals = {};
  std::vector<std::string> warnings = {};
  /// What the run has written.
  std::vector<std::string> notes = {};
  /// How many files --bail has kept from running.
  std::size_t filesLeftOut = 0;
  /// With --watch, each file of the project that was read or looked for.
  std::set<std::string> filesRead = {};
  double seconds = 0;
  /// With --coverage, once every file has run. The package's folder is where its sources may lie.
  std::optional<CoverageBySource> coverage = {};
  std::string packageFolder = {};
};

/// Hears of a run as it goes.
class Reporter {
 public:
  virtual ~Reporter() = default;
  virtual void onStart(std::size_t /*fileCount*/) {}
  /// Comes a few times a second.
  virtual void onProgress(const std::vector<const FileResult*>& /*running*/) {}
  virtual void onFile(const FileResult&) {}
  virtual void onEnd(const TestsResult& result) = 0;
};

}  // namespace jsb::test
