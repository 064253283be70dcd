#pragma once

#include "app/GameOptions.h"
#include "app/Result.h"
#include "app/cli/Subcommand.h"
#include "runtime/base/Restriction.h"

// The options that subcommands share. What each fills in must outlive the parse.

namespace jsb {

inline ExitStatus exitStatusOf(const Result& result) {
  return result.isUnusable ? kUnusable : result.problems.empty() ? kPassed : kFailed;
}

/// Names the option that lifts a restriction. It is the command's Adviser.
std::string adviseOption(const Restriction& restriction);

/// Whether that command measures the figure of a budget, which is "NAME=MAX".
bool measures(const std::string& command, const std::string& budget);

void addPackageArgument(Subcommand& command, std::string& package);
void addOverlayOption(Subcommand& command, std::vector<std::string>& overlays);
void addJobsOption(Subcommand& command, std::size_t& jobs);
/// Not the package or --writable, which mean something else to each subcommand, and not the debugger's.
void addGameOptions(Subcommand& command, GameOptions& options, const Extensions& extensions,
                    bool takesManyDevices = false);
void addDebuggerOptions(Subcommand& command, EngineOptions& options);
void addVerdictOptions(Subcommand& command, double& timeoutSeconds, std::string& reportFile);

}  // namespace jsb
