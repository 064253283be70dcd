#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

// What running a test file gives. `fields()` lists the members that travel from a worker; see Channel.h.
namespace jsb::test {

struct Failure {
  std::string message;
  std::string place = {};    ///< "file:line:column", or empty.
  std::string excerpt = {};  ///< The source lines around that place.
  std::string stack = {};    ///< Without the test library's own frames.

  auto fields() { return std::tie(message, place, excerpt, stack); }
  /// All of it, as paragraphs.
  std::string describe() const;
};

/// The screen at one moment, as a JPEG or a PNG.
struct Screen {
  std::string caption;
  std::string image;
  /// The x and y of each end of a touch, as shares of the screen's width and height.
  std::vector<double> touch = {};

  auto fields() { return std::tie(caption, image, touch); }
};

/// A screenshot that was not as expected. The three pictures are PNGs.
struct Mismatch {
  std::string name;
  std::string expected;
  std::string actual;
  std::string difference;

  auto fields() { return std::tie(name, expected, actual, difference); }
};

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

  auto fields() { return std::tie(screenNotes, log, tree, requests, film, mismatches); }
};

enum class Status : std::uint8_t { Passed, Failed, Skipped, Todo };

struct TestResult {
  std::vector<std::string> titles;  ///< Those of its describe blocks, then its own.
  Status status = Status::Passed;
  double seconds = 0;
  std::vector<Failure> failures = {};
  Evidence evidence = {};
  /// Those of the attempts before the last, under `jest.retryTimes`.
  std::vector<Failure> earlierFailures = {};

  auto fields() { return std::tie(titles, status, seconds, failures, evidence, earlierFailures); }
  bool isFlaky() const { return status == Status::Passed && !earlierFailures.empty(); }
};

struct FileResult {
  std::string path;
  std::vector<TestResult> tests = {};
  std::vector<Failure> failures = {};  ///< Those that belong to no test.
  std::string phone = {};              ///< Empty with no game.
  std::string output = {};             ///< What the scripts logged.
  double seconds = 0;

  std::size_t count(Status status) const { return std::ranges::count(tests, status, &TestResult::status); }
  bool hasFailed() const { return !failures.empty() || count(Status::Failed) > 0; }
};

/// Stands in for a test's name where a report lists the failures that belong to no test.
inline constexpr std::string_view kOutsideTests = "(outside any test)";

/// "outer › inner › title".
std::string joinTitles(const std::vector<std::string>& titles);

/// Puts `margin` before each line that is not empty.
std::string indented(std::string_view text, std::string_view margin);

inline double secondsSince(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// To the millisecond.
std::string formatSeconds(double seconds);

}  // namespace jsb::test
