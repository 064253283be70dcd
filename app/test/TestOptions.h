#pragma once

#include "app/GameOptions.h"
#include "app/test/Discovery.h"

namespace jsb::test {

/// The command line of `jsb test`.
struct TestOptions {
  /// From "NAME=PERCENT", or a percentage of the lines. Throws jsb::Error.
  void addThreshold(const std::string& text);

  std::vector<std::string> paths;
  GameOptions game;
  std::string filter;
  std::size_t jobs = 1;
  bool runsInBand = false;
  bool mayHaveNoTests = false;
  double timeoutSeconds = 5;
  Shard shard;
  bool watch = false;
  bool isSilent = false;
  /// No further file is run once so many tests have failed. 0 means never.
  std::size_t bail = 0;
  std::string reporter;
  std::string output;
  std::string resultsFolder = "test-results";
  /// Where the install of the one test file goes, if the run passes.
  std::string keptInstall;
  bool updatesSnapshots = false;
  bool isCi = false;
  bool coverage = false;
  std::string coverageFolder = "coverage";
  /// The least percentage of "lines", "functions" or "code" that must have run.
  std::map<std::string, double> coverageThresholds;
  /// Whether reports may quote the text of encrypted scripts.
  bool revealsSource = false;
};

}  // namespace jsb::test
