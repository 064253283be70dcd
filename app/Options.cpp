#include "app/Options.h"

#include <sched.h>

#include <algorithm>
#include <array>

#include "app/Plugin.h"
#include "host/ErrorFilter.h"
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

std::string defaultCacheFolder() {
  if (const std::string folder = environmentValue("XDG_CACHE_HOME"); folder.starts_with('/')) return folder + "/jsb";
  const std::string home = environmentValue("HOME");
  return home.starts_with('/') ? home + "/.cache/jsb" : "";
}

/// As "$A|$B" or "($A)" has when a variable is not set.
bool hasEmptyPart(const std::string& pattern) {
  const std::string whole = concat('(', pattern, ')');
  return std::ranges::any_of(std::array{"||", "(|", "|)", "()"},
                             [&](const char* gap) { return whole.find(gap) != whole.npos; });
}

void addNetworkOptions(Subcommand& command, NetworkOptions& network) {
  const auto serve = [&network](const std::string& text) {
    const std::size_t mark = text.find('=');
    if (mark == std::string::npos) throw Error(concat('"', text, "\" is not URL_PREFIX=DIR"));
    network.served.emplace_back(text.substr(0, mark), text.substr(mark + 1));
  };
  command.option("--allow-net HOST[:PORT]", network.allowedHosts, "Let scripts reach this host");
  command.option("--serve URL_PREFIX=DIR", serve, "Answer these URLs from a folder, with no socket (repeatable)");
}

void addDeviceOptions(Subcommand& command, DeviceProfile& device) {
  const auto into = [&device](auto set) -> Subcommand::Parser { return std::bind_front(set, &device); };
  command.option("--stub NAME", into(&DeviceProfile::addStub),
                 "Define a global that accepts every call, for a native SDK (repeatable)");
  command.option("--platform NAME", into(&DeviceProfile::setPlatform),
                 "android (the default), ios, ipad, windows, macos or linux");
  command.option("--screen WIDTHxHEIGHT", into(&DeviceProfile::setScreen), "In pixels (default 1280x720)");
  command.option("--language TAG", into(&DeviceProfile::setLanguage), "Such as zh-CN (default en-US)");
  command.option("--safe-area T,R,B,L", into(&DeviceProfile::setSafeArea),
                 "The pixels that a notch hides at each edge");
  command.option("--seed N", device.seed, "The seed of Math.random (default 0)");
}

}  // namespace

std::string adviseOption(const Restriction& restriction) {
  switch (restriction.kind) {
    case Restriction::Kind::Read:
      return concat("--allow-read ", restriction.subject, " would allow it");
    case Restriction::Kind::Write:
      return concat("--allow-write ", restriction.subject, " would allow it");
    case Restriction::Kind::Host:
      return concat("pass --allow-net ", restriction.subject, " to reach it, or answer it with --serve");
    case Restriction::Kind::ScriptKey:
      return "pass --key or set JSB_KEY";
  }
  return "";
}

void addOverlayOption(Subcommand& command, std::vector<std::string>& overlays) {
  command.option("--obb FILE", overlays, "Lay an archive over the package; a later one wins");
}

void addJobsOption(Subcommand& command, std::size_t& jobs) {
  const auto setJobs = [&jobs](const std::string& text) {
    jobs = parseCount(text, kMostJobs);
    if (jobs == 0) throw Error("there must be at least one");
  };
  jobs = countCores();
  command.option("--jobs N", setJobs, "Run this many processes at once (default: one for each core)");
}

void addKeyOption(Subcommand& command, std::string& key) {
  key = environmentValue("JSB_KEY");
  command.option("--key KEY", key, "The XXTEA key of .jsc files (default: $JSB_KEY)");
}

void addApplicationOptions(Subcommand& command, ApplicationOptions& options, const Extensions& extensions) {
  options.extensions = extensions;
  addKeyOption(command, options.key);
  command.option("--allow-read DIR", options.allowRead, "Let scripts read this folder");
  command.option("--allow-write DIR", options.allowWrite, "Let scripts read and write this folder");
  addNetworkOptions(command, options.network);
  command.option("--prelude FILE", options.preludes, "Run this script before the builtin");
  const auto plugIn = [&options](const std::string& file) { loadPlugin(nonEmpty(file), options.extensions); };
  command.option("--plugin FILE", plugIn, "Load native bindings from this shared library (repeatable)");
  addDeviceOptions(command, options.device);
  command.flag("--real-time", options.realTime, "Follow the wall clock, not the virtual one");
}

std::string EngineOptions::chosenCacheFolder() const {
  return noCache ? "" : cacheFolder.empty() ? defaultCacheFolder() : cacheFolder;
}

void EngineOptions::applyTo(se::ScriptEngine& engine) const {
  if (!noCache) engine.setCodeCacheFolder(chosenCacheFolder());
  if (inspectPort) engine.enableDebugger("127.0.0.1", *inspectPort, waitForDebugger);
}

void addCacheOptions(Subcommand& command, EngineOptions& options) {
  command.option("--cache-dir DIR", options.cacheFolder, "Keep compiled scripts here (default: $XDG_CACHE_HOME/jsb)");
  command.flag("--no-cache", options.noCache, "Neither read nor write compiled scripts");
}

void addEngineOptions(Subcommand& command, EngineOptions& options) {
  const auto inspect = [&options](bool wait) {
    return [&options, wait](const std::string& port) {
      options.inspectPort = static_cast<std::uint32_t>(parseCount(port, UINT16_MAX));
      options.waitForDebugger |= wait;
    };
  };
  addCacheOptions(command, options);
  command.flag("--inspect", "9229", inspect(false), "Serve a debugger on loopback; --inspect=PORT picks the port");
  command.flag("--inspect-brk", "9229", inspect(true), "Likewise, but wait for it and pause at the first line");
}

void addIgnoreErrorOption(Subcommand& command, std::vector<std::string>& patterns) {
  const auto add = [&patterns](const std::string& pattern) {
    if (ErrorFilter({nonEmpty(pattern)}).ignores("") && hasEmptyPart(pattern)) {
      throw Error(concat('"', pattern, "\" has an empty part, and so would match every message"));
    }
    patterns.push_back(pattern);
  };
  command.option("--ignore-error REGEX", add,
                 "Logged errors and lost files that do not fail a Creator build (repeatable)");
}

void addVerdictOptions(Subcommand& command, RunOptions& options) {
  command.option("--timeout SECONDS", options.timeoutSeconds, "Stop after this much real time (default 300; 0: never)");
  addIgnoreErrorOption(command, options.ignoredErrors);
  command.option("--report FILE", options.reportFile, "Write the result as JSON");
}

void addRunOptions(Subcommand& command, RunOptions& options) {
  command.option(
      "--frames N", options.frames,
      concat("Stop after this many frames (Creator builds: ", options.frames.value_or(600), " from the launch scene)"));
  const auto expectScene = [&options](const std::string& name) { options.expectedScene = nonEmpty(name); };
  command.option("--expect-scene NAME", expectScene, "Fail unless the game reaches this scene");
  addVerdictOptions(command, options);
  const auto setScreenshot = [&options](const std::string& file) { options.screenshotFile = nonEmpty(file); };
  command.option("--screenshot FILE", setScreenshot, "Write a PNG of the last frame, even if the run fails");
}

}  // namespace jsb
