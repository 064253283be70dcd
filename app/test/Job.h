#pragma once

#include <cmath>
#include <nlohmann/json.hpp>

#include "app/test/TestOptions.h"
#include "runtime/base/Text.h"

// What the runner gives a worker, and what it hears back.
namespace jsb::test {

/// A test file, under one device or with none.
struct Job {
  /// If it then declares no test, it is left out of the reports.
  bool mayBeHelper() const { return !isTestFileName(path) && isInTestsFolder(path); }

  /// As it is reported.
  std::string name;
  std::string path;
  std::string deviceName;
  /// The run's, with the device's changes and those that the file states.
  GameOptions options;
  std::shared_ptr<const Game> game;
};

/// The worker is about to run scripts. If it dies or falls silent, this is what it was doing.
struct Step {
  std::string describeTimeout() const {
    return concat("The ", kind, " exceeded its timeout of ", std::llround(timeoutSeconds * 1000), " ms");
  }

  std::vector<std::string> titles = {};
  std::string kind = "worker";  ///< "test", a hook's name, or a phase of the file.
  double timeoutSeconds = 0;    ///< 0 for none.
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Step, titles, kind, timeoutSeconds)

// The tags of a worker's messages, each named for its body.
inline constexpr std::string_view kStepTag = "step";
inline constexpr std::string_view kTestResultTag = "test";
/// Of the test that was sent last.
inline constexpr std::string_view kEvidenceTag = "evidence";
/// One that belongs to no test.
inline constexpr std::string_view kProblemTag = "problem";
inline constexpr std::string_view kLoggedTextTag = "log";
inline constexpr std::string_view kCoveredScriptTag = "coverage";
inline constexpr std::string_view kInlineSnapshotTag = "inline snapshot";
/// The path of a file of the project that was read or looked for.
inline constexpr std::string_view kFileReadTag = "read";

}  // namespace jsb::test
