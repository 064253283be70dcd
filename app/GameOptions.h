#pragma once

#include "app/Subcommand.h"
#include "host/Application.h"
#include "host/ErrorFilter.h"

namespace jsb {

/// One of the configuration's `devices`.
struct NamedDevice {
  std::string name;
  /// For DeviceProfile::change.
  std::string changes;
};

/// What every command that boots is told: the game, its phone, its surroundings, and what it is forgiven.
struct GameOptions {
  /// Adds the options for all of it but the package and --writable, which mean something else to each subcommand.
  void addTo(Subcommand& command, const Extensions& extensions, bool takesManyDevices = false);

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
  ErrorFilter filter;

 private:
  void addPlugin(const std::string& file);
  void addServed(const std::string& text);

  std::vector<std::string> _plugins;
  std::vector<NamedDevice> _devices;
  std::vector<std::string> _chosenDevices;
};

}  // namespace jsb
