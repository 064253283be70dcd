#include "app/cli/Options.h"

#include <sched.h>

#include <algorithm>
#include <array>

#include "runtime/base/Attempt.h"
#include "runtime/base/Environment.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

constexpr std::uint64_t kMostJobs = 1024;

/// Those that this process may use, which in a container can be fewer than the machine has.
std::size_t countCores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

/// As "$A|$B" or "($A)" has when a variable is not set.
bool hasEmptyPart(const std::string& pattern) {
  const std::string whole = concat('(', pattern, ')');
  return std::ranges::any_of(std::array{"||", "(|", "|)", "()"},
                             [&](const char* gap) { return whole.find(gap) != whole.npos; });
}

void addIgnoredPattern(ErrorFilter& filter, const std::string& pattern) {
  ErrorFilter alone;
  alone.add(nonEmpty(pattern));
  if (alone.ignores("") && hasEmptyPart(pattern))
    throw Error(concat('"', pattern, "\" has an empty part, and so would match every message"));
  filter.add(pattern);
}

void addBudget(Budgets& budgets, const std::string& command, const std::string& text) {
  budgets.add(text);
  if (measures(command, text)) return;
  throw Error(command == "check" ? "`jsb check` plays nothing, so it takes only packageBytes"
                                 : "packageBytes is for `jsb check`");
}

/// From a list of objects that each have a name, or from an object that has them by name.
std::vector<NamedDevice> parseDevices(const std::string& json) {
  auto all = nlohmann::ordered_json::parse(json, nullptr, false);
  if (!all.is_structured()) throw Error("it must be a list of devices");
  std::vector<NamedDevice> devices;
  for (const auto& entry : all.items()) {
    auto& device = entry.value();
    const bool hasName = device.contains("name") && device["name"].is_string();
    const std::string name = hasName ? device["name"].get<std::string>() : all.is_object() ? entry.key() : "";
    const bool isTaken = std::ranges::count(devices, name, &NamedDevice::name) > 0;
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

void addDeviceOptions(Subcommand& command, DeviceProfile& device) {
  const auto into = [&device](auto set) -> Subcommand::Parser { return std::bind_front(set, &device); };
  command.option("--stub NAME", into(&DeviceProfile::addStub),
                 "Define a global that accepts every call, for a native SDK (repeatable)");
  command.option("--platform NAME", into(&DeviceProfile::setPlatform),
                 "android, ios, ipad, windows, macos or linux (default: the package's)");
  command.option("--screen WIDTHxHEIGHT", into(&DeviceProfile::setScreen),
                 "In pixels (default: 1280x720, or 720x1280 for a portrait game)");
  command.option("--language TAG", into(&DeviceProfile::setLanguage), "Such as zh-CN (default en-US)");
  command.option("--safe-area T,R,B,L", into(&DeviceProfile::setSafeArea),
                 "The pixels that a notch hides at each edge");
  command.option("--seed N", device.seed, "The seed of Math.random (default 0)");
}

}  // namespace

std::string adviseOption(const Restriction& restriction) {
  const std::string subject = shellWord(restriction.subject);
  switch (restriction.kind) {
    case Restriction::Kind::Read:
      return concat("--allow-read ", subject, " would allow it");
    case Restriction::Kind::Write:
      return concat("--allow-write ", subject, " would allow it");
    case Restriction::Kind::Host:
      return concat("pass --allow-net ", subject, " to reach it, or answer it with --serve");
    case Restriction::Kind::SocketHost:
      return concat("pass --allow-net ", subject, " to reach it");
    case Restriction::Kind::ScriptKey:
      return "pass --key or set JSB_KEY";
  }
  return "";
}

bool measures(const std::string& command, const std::string& budget) {
  return budget.starts_with(concat(Budgets::kPackageBytes, '=')) == (command == "check");
}

void addPackageArgument(Subcommand& command, std::string& package) {
  command.argument("PACKAGE", package, "A folder, or an APK, AAB, IPA or zip");
}

void addOverlayOption(Subcommand& command, std::vector<std::string>& overlays) {
  command.option("--obb FILE", overlays, "Lay an archive over the package; a later one wins");
}

void addJobsOption(Subcommand& command, std::size_t& jobs) {
  const auto setJobs = [&jobs](const std::string& text) {
    const bool isShare = text.ends_with('%');
    jobs = parseCount(text.substr(0, text.size() - (isShare ? 1 : 0)), kMostJobs);
    if (isShare) jobs = std::max<std::size_t>(1, jobs * countCores() / 100);
    if (jobs == 0) throw Error("there must be at least one");
  };
  jobs = countCores();
  command.option("--jobs,--maxWorkers,-w N", setJobs,
                 "Run this many processes at once, or a share such as 50% (default: one for each core)");
}

void addGameOptions(Subcommand& command, GameOptions& options, const Extensions& extensions, bool takesManyDevices) {
  ApplicationOptions& application = options.application;
  application.extensions = extensions;
  addOverlayOption(command, options.overlays);
  command.option("--ignore-error REGEX", std::bind_front(addIgnoredPattern, std::ref(options.filter)),
                 "Accept the problems that match, and play on (repeatable)");
  command.option("--budget NAME=MAX", std::bind_front(addBudget, std::ref(application.budgets), command.name()),
                 "Fail if nodes, drawCalls, triangles, textureBytes or heapBytes passes this, or for check "
                 "packageBytes (repeatable)");
  application.key = environmentValue("JSB_KEY");
  command.option("--key KEY", application.key, "The XXTEA key of .jsc files (default: $JSB_KEY)");
  command.option("--allow-read DIR", application.allowRead, "Let scripts read this folder");
  command.option("--allow-write DIR", application.allowWrite, "Let scripts read and write this folder");
  command.option("--allow-net HOST[:PORT]", application.network.allowedHosts, "Let scripts reach this host");
  command.option("--serve URL_PREFIX=DIR", std::bind_front(&GameOptions::addServed, &options),
                 "Answer these URLs from a folder, with no socket (repeatable)");
  command.option("--prelude FILE", application.preludes, "Run this script before the builtin");
  command.option(
      "--plugin FILE", [&options](const std::string& file) { options.addPlugin(nonEmpty(file)); },
      "Load native bindings from this shared library (repeatable)");
  addDeviceOptions(command, application.device);
  command.option(
      "--devices JSON", [&options](const std::string& json) { options.devices = parseDevices(json); }, "");
  command.hide("--devices");
  command.option(
      "--device NAME", [&options](const std::string& name) { options.chosenDevices.push_back(nonEmpty(name)); },
      concat("Play on this one of the configuration's devices", takesManyDevices ? " (repeatable)" : ""));
  command.flag("--real-time", application.realTime, "Follow the wall clock, not the virtual one");
  command.option("--cache-dir DIR", options.engine.cacheFolder,
                 "Keep compiled scripts here (default: $XDG_CACHE_HOME/jsb)");
  command.flag("--no-cache", options.engine.noCache, "Neither read nor write compiled scripts");
}

void addDebuggerOptions(Subcommand& command, EngineOptions& options) {
  const auto inspect = [&options](bool wait) {
    return [&options, wait](const std::string& port) {
      options.inspectPort = static_cast<std::uint32_t>(parseCount(port, UINT16_MAX));
      options.waitForDebugger |= wait;
    };
  };
  command.flag("--inspect", "9229", inspect(false), "Serve a debugger on loopback; --inspect=PORT picks the port");
  command.flag("--inspect-brk", "9229", inspect(true), "Likewise, but wait for it and pause at the first line");
}

void addVerdictOptions(Subcommand& command, double& timeoutSeconds, std::string& reportFile) {
  command.option("--timeout SECONDS", timeoutSeconds,
                 concat("Stop after this much real time (default ", timeoutSeconds, "; 0: never)"));
  command.option("--report FILE", reportFile, "Write the result as JSON");
}

}  // namespace jsb
