#pragma once

#include "app/Result.h"
#include "app/explore/Atlas.h"
#include "app/explore/Player.h"

namespace jsb::explore {

struct SearchOptions : PlayOptions {
  std::uint64_t steps = 500;
  std::size_t jobs = 1;
  double timeoutSeconds = 300;
  std::vector<std::string> expectedScenes;
  /// Where the tests will lie, since they import the start file from there.
  std::string outputFolder = "jsb-explore";
};

struct WrittenTest {
  std::string code;
  /// For --ignore-error: the other faults that it must play past.
  std::vector<std::string> ignoredErrors;
};

/// Its problems begin with those of the atlas's failures. The rest are about the search as a whole.
struct SearchResult : Result {
  Atlas atlas;
  /// For each failure, a test that plays it.
  std::vector<WrittenTest> tests;
};

/// Plays the game, and shortens the route to each failure. `show` gets a line of progress now and then. This process
/// must not have started V8, and has done so afterwards. Throws a jsb::Error if an option cannot be used.
SearchResult search(const SearchOptions& options, const Game& game,
                    const std::function<void(const std::string&)>& show);

}  // namespace jsb::explore
