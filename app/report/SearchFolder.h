#pragma once

#include <filesystem>

#include "app/explore/Search.h"

// The folder that `jsb explore` leaves: a page, and a test for each failure. Both throw jsb::Error.
namespace jsb::report {

/// Removes the page of an earlier search, which must not pass for this one's.
void withdrawSearchPage(const std::filesystem::path& folder);

/// Makes it, and removes the tests of an earlier search, which would pass for those of this one.
void prepareSearchFolder(const std::filesystem::path& folder);

/// Gives the names of the tests' files.
std::vector<std::string> writeSearchFolder(const explore::SearchResult& result, const GameOptions& options,
                                           const std::filesystem::path& folder);

}  // namespace jsb::report
