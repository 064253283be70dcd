#pragma once

#include <jsb/Command.h>

#include "app/Subcommand.h"
#include "bindings/Modules.h"
#include "runtime/base/Restriction.h"

// The options that subcommands share. Each add function registers a struct's options; the struct outlives the parse.

namespace jsb {

/// What scripts can reach, and the phone that they see.
struct ApplicationOptions {
  /// Empty: a fresh install in a temporary folder.
  std::string writable;
  /// The caller throws `writable` away afterwards, so saves need not reach the disk.
  bool isWritableTemporary = false;
  std::vector<std::string> allowRead;
  std::vector<std::string> allowWrite;
  std::string key;
  std::vector<std::string> preludes;
  NetworkOptions network;
  DeviceProfile device;
  bool realTime = false;
  Extensions extensions;
};

/// --allow-read, --allow-write, --allow-net, --serve, --key, --prelude, --stub, --seed, --real-time and the phone's
/// options. Not --writable, which means something else to each subcommand.
void addApplicationOptions(Subcommand& command, ApplicationOptions& options, const Extensions& extensions);

/// Names the option that lifts a restriction. It is the command's Adviser.
std::string adviseOption(const Restriction& restriction);

void addOverlayOption(Subcommand& command, std::vector<std::string>& overlays);
void addKeyOption(Subcommand& command, std::string& key);

struct EngineOptions {
  std::string cacheFolder;
  bool noCache = false;
  std::optional<std::uint32_t> inspectPort;
  bool waitForDebugger = false;

  /// Starts V8 if there is a debugger. Throws jsb::Error.
  void applyTo(se::ScriptEngine& engine) const;
};

/// --cache-dir, --no-cache, --inspect and --inspect-brk.
void addEngineOptions(Subcommand& command, EngineOptions& options);

/// How long a run goes on, and what it forgives.
struct RunOptions {
  std::optional<std::uint64_t> frames;
  double timeoutSeconds = 300;
  std::vector<std::string> ignoredErrors;
  std::string reportFile;
};

/// --frames, --timeout, --ignore-error and --report.
void addRunOptions(Subcommand& command, RunOptions& options);

/// --ignore-error alone.
void addIgnoreErrorOption(Subcommand& command, std::vector<std::string>& patterns);

}  // namespace jsb
