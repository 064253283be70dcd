#include "app/cli/JestOptions.h"

#include <map>

#include "runtime/base/Text.h"

std::string jsb::describeJestOption(const std::string& name) {
  // The nearest thing that jsb has, by the options that it stands for.
  const std::map<std::string, std::string> nearest{
      {"--json --outputFile --reporters", "--reporter and --output"},
      {"--testPathPattern --testPathPatterns --runTestsByPath --testMatch --testRegex --roots", "a path or a pattern"},
      {"--testTimeout", "--timeout, in seconds"},
      {"--watchAll", "--watch"},
      {"--collectCoverage", "--coverage"},
      {"--coverageDirectory", "--coverage-dir"},
      {"--coverageThreshold", "--coverage-threshold"},
      {"--cacheDirectory", "--cache-dir"},
      {"--setupFiles --setupFilesAfterEnv", "--prelude, or an import"},
      {"--listTests --onlyFailures -f --onlyChanged -o --changedSince --lastCommit --findRelatedTests --randomize "
       "--showSeed --testPathIgnorePatterns --forceExit --detectOpenHandles --verbose --env --testEnvironment "
       "--projects --selectProjects --rootDir --showConfig --clearCache --colors --noStackTrace --expand -e "
       "--collectCoverageFrom --coverageReporters --coverageProvider --clearMocks --resetMocks --restoreMocks "
       "--logHeapUsage --workerThreads --maxConcurrency",
       ""},
  };
  for (const auto& [names, advice] : nearest) {
    if (concat(' ', names, ' ').find(concat(' ', name, ' ')) == std::string::npos) continue;
    return concat(name, " is an option of Jest's that jsb test does not support", advice.empty() ? "" : "; use ",
                  advice);
  }
  return "";
}
