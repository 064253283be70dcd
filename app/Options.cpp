#include "app/Options.h"

#include <sched.h>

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

void addVerdictOptions(Subcommand& command, RunOptions& options) {
  command.option("--timeout SECONDS", options.timeoutSeconds, "Stop after this much real time (default 300; 0: never)");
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
