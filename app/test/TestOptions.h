#pragma once

#include "app/Options.h"
#include "app/test/Discovery.h"

namespace jsb::test {

/// One of the configuration's `devices`.
struct NamedDevice {
  std::string name;
  /// For DeviceProfile::change.
  std::string changes;
};

/// The command line of `jsb test`.
struct TestOptions {
  std::vector<std::string> paths;
  std::string game;
  std::vector<std::string> overlays;
  std::string filter;
  std::size_t jobs = 1;
  double timeoutSeconds = 5;
  Shard shard;
  bool watch = false;
  bool isSilent = false;
  /// No further file is run once so many tests have failed. 0 means never.
  std::size_t bail = 0;
  std::vector<NamedDevice> devices;
  std::vector<std::string> chosenDevices;
  std::string reporter;
  std::string output;
  std::string resultsFolder = "test-results";
  bool updatesSnapshots = false;
  bool isCi = false;
  bool coverage = false;
  std::string coverageFolder = "coverage";
  std::vector<std::string> ignoredErrors;
  ApplicationOptions application;
  EngineOptions engine;
};

}  // namespace jsb::test
