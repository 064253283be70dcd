#pragma once

#include "app/cli/Subcommand.h"
#include "app/explore/Search.h"

// What `jsb explore` and `jsb compare` share.
namespace jsb {

void addSearchOptions(Subcommand& command, explore::SearchOptions& options, std::string& reportFile,
                      const Extensions& extensions);

/// Replaces the line of progress, if there is a terminal.
void showProgress(const std::string& line);

}  // namespace jsb
