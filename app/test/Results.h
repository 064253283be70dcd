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

enum class Status : std::uint8_t { Passed, Failed, Skipped, Todo };

struct TestResult {
  std::vector<std::string> titles;  ///< Those of its describe blocks, then its own.
  Status status = Status::Passed;
  double seconds = 0;
  std::vector<Failure> failures = {};

  auto fields() { return std::tie(titles, status, seconds, failures); }
};

struct FileResult {
  std::string path;
  std::vector<TestResult> tests = {};
  std::vector<Failure> failures = {};  ///< Those that belong to no test.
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
