#pragma once

#include "app/GameOptions.h"
#include "app/Result.h"
#include "app/explore/Atlas.h"

namespace jsb::explore {

struct SearchOptions : GameOptions {
  std::uint64_t steps = 500;
  std::size_t jobs = 1;
  double timeoutSeconds = 300;
};

/// Its problems are those of the atlas's failures.
struct SearchResult : Result {
  Atlas atlas;
  /// For each failure, a test that plays it.
  std::vector<std::string> tests;
};

/// Plays the game, and shortens the route to each failure. `show` gets a line of progress now and then. This process
/// must not have started V8, and has done so afterwards. Throws a jsb::Error if an option cannot be used.
SearchResult search(const SearchOptions& options, const Game& game,
                    const std::function<void(const std::string&)>& show);

}  // namespace jsb::explore
