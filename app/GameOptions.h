#pragma once

#include "host/Application.h"
#include "host/ErrorFilter.h"

namespace jsb {

/// One of the configuration's `devices`.
struct NamedDevice {
  std::string name;
  /// For DeviceProfile::change.
  std::string changes;
};

struct EngineOptions {
  /// Empty if nothing is to be cached.
  std::string chosenCacheFolder() const;
  /// Starts V8 if there is a debugger. Throws jsb::Error.
  void applyTo(se::ScriptEngine& engine) const;

  std::string cacheFolder;
  bool noCache = false;
  std::optional<std::uint32_t> inspectPort;
  bool waitForDebugger = false;
};

/// What every command that boots is told: the game, its phone, its surroundings, and what it is forgiven.
struct GameOptions {
  // These throw jsb::Error for a text that they cannot use.
  void addPlugin(const std::string& file);
  /// "URL_PREFIX=DIR".
  void addServed(const std::string& text);

  /// Those that --device names, or else all. Throws jsb::Error.
  std::vector<NamedDevice> selectDevices() const;
  /// For a command that plays on one phone: takes the one that --device names, if any, and mounts the package. Throws a
  /// jsb::Error if it cannot be booted.
  Game openOnOnePhone();

  /// A line of comment that gives a test file these options and that phone. It leaves out the key, which is a secret.
  std::string asComment(const DeviceProfile& phone) const;
  /// Adds those in a test file's comment. A package that is named already stays. Throws jsb::Error.
  void addThoseOf(const std::string& testFile);

  std::string package;
  std::vector<std::string> overlays;
  ApplicationOptions application;
  EngineOptions engine;
  ErrorFilter filter;
  std::vector<std::string> plugins;
  std::vector<NamedDevice> devices;
  std::vector<std::string> chosenDevices;
};

}  // namespace jsb
