#pragma once

#include "bindings/DeviceProfile.h"
#include "host/Problem.h"
#include "host/Stats.h"

namespace jsb {

/// What came of a command that plays one game on one phone.
struct Result {
  /// For a call or a package that could not be used.
  void refuse(const std::string& cause) {
    problems.push_back({Problem::Kind::Unusable, cause});
    isUnusable = true;
  }

  /// Each different one once, the first first.
  std::vector<Problem> problems;
  std::vector<std::string> warnings;
  /// Nothing if the package could not be opened.
  std::optional<DeviceProfile> device;
  /// That device, and why it was chosen.
  std::string phone;
  /// The peaks, if they were kept.
  std::optional<Stats> stats;
  bool isUnusable = false;
};

}  // namespace jsb
