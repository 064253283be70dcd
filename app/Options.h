#pragma once

#include <jsb/se/ScriptEngine.h>

#include <cstdio>

#include "app/Subcommand.h"
#include "runtime/base/Restriction.h"

// The options that subcommands share. Each add function registers a struct's options; the struct outlives the parse.

namespace jsb {

/// Names the option that lifts a restriction. It is the command's Adviser.
std::string adviseOption(const Restriction& restriction);

void addOverlayOption(Subcommand& command, std::vector<std::string>& overlays);
void addJobsOption(Subcommand& command, std::size_t& jobs);
void addKeyOption(Subcommand& command, std::string& key);

struct EngineOptions {
  std::string cacheFolder;
  bool noCache = false;
  std::optional<std::uint32_t> inspectPort;
  bool waitForDebugger = false;

  /// Empty if nothing is to be cached.
  std::string chosenCacheFolder() const;
  /// Starts V8 if there is a debugger. Throws jsb::Error.
  void applyTo(se::ScriptEngine& engine) const;
};

/// --cache-dir and --no-cache.
void addCacheOptions(Subcommand& command, EngineOptions& options);
/// Those, with --inspect and --inspect-brk.
void addEngineOptions(Subcommand& command, EngineOptions& options);

/// How long a run goes on, and what it leaves behind.
struct RunOptions {
  std::optional<std::uint64_t> frames;
  double timeoutSeconds = 300;
  std::string expectedScene;
  std::string reportFile;
  std::string screenshotFile;
  /// Where `console.log` goes.
  std::FILE* logStream = stdout;
};

/// --timeout and --report.
void addVerdictOptions(Subcommand& command, RunOptions& options);
/// Those, with --frames, --expect-scene and --screenshot.
void addRunOptions(Subcommand& command, RunOptions& options);

}  // namespace jsb
