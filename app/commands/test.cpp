#include <nlohmann/json.hpp>

#include "app/commands/Commands.h"
#include "app/test/TestRun.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

/// From a list of objects that each have a name, or from an object that has them by name.
std::vector<test::NamedDevice> parseDevices(const std::string& json) {
  auto all = nlohmann::ordered_json::parse(json, nullptr, false);
  if (!all.is_structured()) throw Error("it must be a list of devices");
  std::vector<test::NamedDevice> devices;
  for (const auto& entry : all.items()) {
    auto& device = entry.value();
    const bool hasName = device.contains("name") && device["name"].is_string();
    const std::string name = hasName ? device["name"].get<std::string>() : all.is_object() ? entry.key() : "";
    const bool isTaken = std::ranges::count(devices, name, &test::NamedDevice::name) > 0;
    if (name.empty() || isTaken || name.starts_with('.') ||
        name.find_first_of(std::string_view("/\0", 2)) != name.npos) {
      throw Error(concat("each device needs a name of its own that could be a folder's, which \"", name, "\" is not"));
    }
    if (hasName) device.erase("name");
    devices.push_back({name, device.dump()});
    if (const auto failure = failureOf([&] { DeviceProfile().change(device.dump()); }))
      throw Error(concat(name, ": ", *failure));
  }
  return devices;
}

void addSelectionOptions(Subcommand& command, test::TestOptions& options) {
  const auto setShard = [&options](const std::string& text) { options.shard = test::Shard::parse(text); };
  command.option("--filter REGEX", options.filter, "Run only the tests whose full name matches, in any letter case");
  command.option("--shard I/N", setShard, "Run the I-th of N shares of the files");
  addJobsOption(command, options.jobs);
  command.option("--timeout SECONDS", options.timeoutSeconds,
                 "Real time for each test and hook (default 5; 0: no limit)");
  command.option(
      "--devices JSON", [&options](const std::string& json) { options.devices = parseDevices(json); }, "");
  command.hide("--devices");
  command.option("--device NAME", options.chosenDevices, "Run under only this one of the configuration's devices");
  command.flag(
      "--bail", "1", [&options](const std::string& count) { options.bail = parseCount(count); },
      "Run no more files once a test has failed; --bail=N waits for N");
  command.flag("--watch", options.watch, "Run again whenever the tests or the game change");
}

void addReportOptions(Subcommand& command, test::TestOptions& options) {
  const auto setReporter = [&options](const std::string& name) {
    if (name != "junit" && name != "tap" && name != "html")
      throw Error(concat('"', name, "\" is neither junit nor tap nor html"));
    options.reporter = name;
  };
  command.option("--reporter junit|tap|html", setReporter, "Also write a report for machines, or a page to look at");
  command.option("--output FILE", options.output, "Write that report here (default: standard output)");
  const auto setResults = [&options](const std::string& folder) { options.resultsFolder = nonEmpty(folder); };
  command.option("--results-dir DIR", setResults, "Save the pictures of failed tests here (default: test-results)");
  command.flag("-u,--update-snapshots", options.updatesSnapshots, "Replace the stored snapshots that differ");
  command.flag("--ci", options.isCi, "Fail on a missing snapshot, in place of writing it");
  command.flag("--silent", options.isSilent, "Leave out what the tests and the game log");
  command.flag("--coverage", options.coverage, "Measure which of the game's code ran");
  command.option("--coverage-dir DIR", options.coverageFolder, "Write lcov.info here (default: coverage)");
}

/// Checks the options against each other, and lets scripts read the folders of tests.
test::TestOptions completed(test::TestOptions options) {
  if (!options.output.empty() && options.reporter.empty())
    throw Error("--output needs --reporter junit or tap, or html");
  if (!options.overlays.empty() && options.game.empty()) throw Error("--obb needs --game");
  std::error_code ignored;
  if (!options.application.earlierInstall.empty() &&
      !std::filesystem::is_directory(options.application.earlierInstall, ignored)) {
    throw Error(concat("--writable: ", options.application.earlierInstall, " is not a folder"));
  }
  std::vector<std::string> names;
  for (const test::NamedDevice& device : options.devices) names.push_back(device.name);
  for (const std::string& name : options.chosenDevices) {
    if (std::ranges::count(names, name) == 0)
      throw Error(concat("--device: the configuration has no device \"", name, '"', suggestion(name, names)));
  }
  std::erase_if(options.devices, [&chosen = options.chosenDevices](const auto& device) {
    return !chosen.empty() && std::ranges::count(chosen, device.name) == 0;
  });
  if (options.paths.empty()) options.paths = {"."};
  for (const std::string& path : options.paths) {
    if (std::filesystem::is_directory(path, ignored)) options.application.allowRead.push_back(path);
  }
  return options;
}

}  // namespace

void defineTest(Subcommand& command, const Extensions& extensions) {
  const auto options = std::make_shared<test::TestOptions>();
  command.arguments("PATH", options->paths,
                    "Test files, or folders of *.test.ts, *.test.js and *.spec files (default: .)");
  command.option("--game PACKAGE", options->game, "Mount this package as @assets/, and define `game` to play it");
  addOverlayOption(command, options->overlays);
  command.option("--writable DIR", options->application.earlierInstall, "Start each file with a copy of these saves");
  addSelectionOptions(command, *options);
  addReportOptions(command, *options);
  addIgnoreErrorOption(command, options->ignoredErrors);
  addApplicationOptions(command, options->application, extensions);
  addEngineOptions(command, options->engine);
  command.action([options] { return test::runTests(completed(*options)); });
}

}  // namespace jsb
