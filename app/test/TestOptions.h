#pragma once

#include "app/Options.h"
#include "app/test/Discovery.h"

namespace jsb::test {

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
