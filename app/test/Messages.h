#pragma once

#include <chrono>
#include <cmath>
#include <optional>
#include <variant>

#include "app/test/Results.h"
#include "runtime/base/Text.h"
#include "runtime/script/debug/Coverage.h"

// What a worker tells the runner.
namespace jsb::test {

using Clock = std::chrono::steady_clock;

/// The worker is about to run scripts. If it dies or falls silent, this is what it was doing.
struct StepBegun {
  std::vector<std::string> titles;
  std::string kind;           ///< "test", a hook's name, or a phase of the file.
  double timeoutSeconds = 0;  ///< 0 for none.

  auto fields() { return std::tie(titles, kind, timeoutSeconds); }
  std::string describeTimeout() const {
    return concat("The ", kind, " exceeded its timeout of ", std::llround(timeoutSeconds * 1000), " ms");
  }
};

struct Logged {
  std::string text;
  auto fields() { return std::tie(text); }
};

struct CoveredScript : se::Coverage::Script {
  /// Its text may go into no report.
  bool isSecret = false;
  auto fields() { return std::tie(name, source, functions, isSecret); }
};

/// No file can run, because of the command line.
struct Unusable {
  std::string reason;
  auto fields() { return std::tie(reason); }
};

/// The step under way was stopped by force. That ends the file, and the next one gets a new worker.
struct Aborted {
  Failure cause;
  auto fields() { return std::tie(cause); }
};

struct FileDone {
  Clock::time_point time;
  /// The index of the file that the worker goes on to. Without one, it ends.
  std::optional<std::size_t> next;
};

/// A Failure by itself belongs to the file.
using Message = std::variant<StepBegun, TestResult, Failure, Logged, CoveredScript, Unusable, Aborted, FileDone>;

}  // namespace jsb::test
