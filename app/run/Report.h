#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "app/Subcommand.h"
#include "bindings/DeviceProfile.h"
#include "host/Problem.h"
#include "host/Progress.h"

namespace jsb {

/// The result of a run.
struct Report {
  bool ok() const { return errors.empty(); }
  ExitStatus exitStatus() const;
  /// Adds to a phase, which may come again after a restart.
  void addTime(const std::string& phase, double milliseconds);

  bool isCreatorBuild = false;
  /// Nothing if the package could not be opened.
  std::optional<DeviceProfile> device;
  /// That device, and why it was chosen.
  std::string phone;
  Progress progress;
  std::uint64_t frames = 0;
  std::uint64_t nodes = 0;
  /// How many assets were checked, if the game was checked and not played.
  std::optional<std::uint64_t> assets;
  /// Each different one once, the first first.
  std::vector<Problem> errors;
  std::vector<std::string> warnings;
  /// The warnings that say what the game is still waiting for. They belong to the summary.
  std::vector<std::string> awaited;
  std::vector<std::pair<std::string, double>> timings;
  /// The package or a boot script could not be read.
  bool isUnusable = false;
};

/// The `device` of a report.
nlohmann::ordered_json deviceJson(const std::optional<DeviceProfile>& device);

/// The JSON of --report. Throws jsb::Error.
void writeReport(const Report& report, const std::string& path);

/// To standard error: the errors, then for a Creator build the verdict, the timings and what is awaited.
void printSummary(const Report& report);

}  // namespace jsb
