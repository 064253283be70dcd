#pragma once

#include <filesystem>

#include "app/explore/Search.h"

// The folder that `jsb explore` leaves: a page, and a test for each failure. Each call throws jsb::Error.
namespace jsb::report {

/// Removes a file of an earlier search, which must not pass for this one's.
void withdraw(const std::filesystem::path& file);

/// Makes it, and removes the tests of an earlier search, which would pass for those of this one.
void prepareSearchFolder(const std::filesystem::path& folder);

/// Writes it under the first free name, which it gives. The options' `earlierInstall` is copied beside it.
std::string writeTestFile(const explore::WrittenTest& written, GameOptions options, const DeviceProfile& device,
                          const std::filesystem::path& folder);

/// The message, the node that it belongs to, and the stack.
std::string describeOwned(const Problem& problem, const std::string& node);

/// Gives the names of the tests' files.
std::vector<std::string> writeSearchFolder(const explore::SearchResult& result, const GameOptions& options,
                                           const std::filesystem::path& folder);

}  // namespace jsb::report
