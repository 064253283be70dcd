#pragma once

// The options of the subcommands, as the configuration file sees them.

#include <CLI/CLI.hpp>
#include <map>

#include "app/cli/Config.h"

namespace jsb {

inline bool isSwitch(const CLI::Option& option) { return option.get_expected_max() == 0; }
inline bool hasOptionalNumber(const CLI::Option& option) { return !option.get_fnames().empty(); }
inline bool mayRepeat(const CLI::Option& option) { return option.get_description().ends_with("(repeatable)"); }

/// Those that a file may set, by key.
inline std::map<std::string, const CLI::Option*> optionsOf(const CLI::App& command) {
  std::map<std::string, const CLI::Option*> options;
  for (const CLI::Option* option : command.get_options()) {
    for (const std::string& name : option->get_lnames()) {
      if (name != "help" && name != "config" && !option->get_required()) options[Config::keyOf(name)] = option;
    }
  }
  return options;
}

inline std::map<std::string, const CLI::Option*> optionsOfAll(const CLI::App& all) {
  std::map<std::string, const CLI::Option*> options;
  for (const CLI::App* command : all.get_subcommands({})) {
    for (const auto& [key, option] : optionsOf(*command)) {
      if (!options.contains(key) || mayRepeat(*option)) options[key] = option;
    }
  }
  return options;
}

}  // namespace jsb
