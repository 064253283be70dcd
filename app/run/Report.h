#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/Problem.h"
#include "app/Subcommand.h"

namespace jsb {

/// The result of a run.
struct Report {
  bool ok() const { return errors.empty(); }
  ExitStatus exitStatus() const;
  /// Adds to a phase, which may come again after a restart.
  void addTime(const std::string& phase, double milliseconds);

  /// Set for a Creator build.
  std::optional<std::string> engineVersion;
  std::optional<std::string> launchScene;
  std::optional<std::string> scene;
  std::uint64_t frames = 0;
  std::uint64_t nodes = 0;
  std::uint64_t restarts = 0;
  /// Each different one once, the first first.
  std::vector<Problem> errors;
  std::vector<std::string> warnings;
  std::vector<std::pair<std::string, double>> timings;
  /// The package or a boot script could not be read.
  bool isUnusable = false;
};

/// The JSON of --report. Throws jsb::Error.
void writeReport(const Report& report, const std::string& path);

/// To standard error: the errors, then for a Creator build the verdict and the timings.
void printSummary(const Report& report);

}  // namespace jsb
