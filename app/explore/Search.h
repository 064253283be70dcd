#pragma once

#include "app/Result.h"
#include "app/explore/Atlas.h"
#include "app/explore/Lanes.h"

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

/// Gets a line of progress now and then.
using Show = std::function<void(const std::string&)>;

/// Plays the game, and shortens the route to each failure. This process must not have started V8, and has done so
/// afterwards. Throws a jsb::Error if an option cannot be used.
SearchResult search(const SearchOptions& options, const Game& game, const Show& show);

// The parts of that.

/// It tells whether there is time left, counted from now, and no signal has come.
std::function<bool()> limitTo(double seconds);
/// This process must have no other thread.
std::list<Lane> openLanes(const SearchOptions& options, const Game& game, const std::function<bool()>& goesOn);
/// Its problems are only those about the search as a whole.
SearchResult surveyAndJudge(std::list<Lane>& lanes, const SearchOptions& options, bool takesPictures, const Show& show);
void shrinkFailures(std::vector<Atlas::Failure>& failures, const Atlas& atlas, std::list<Lane>& lanes);

/// It starts V8.
class TestWriter {
 public:
  TestWriter() { _writer.start(); }
  WrittenTest write(const Atlas::Failure& failure, const SearchOptions& options);

 private:
  se::ScriptEngine _engine;
  Application _writer{_engine, Game::mount("", {}), {}};
};

}  // namespace jsb::explore
