#pragma once

#include <jsb/se/ScriptEngine.h>

#include <mutex>

#include "app/ErrorFilter.h"
#include "app/Problem.h"
#include "app/test/Channel.h"

namespace jsb::test {

/// Listens to one test file's scripts. What they log goes to the runner; their errors wait here until the test
/// library can be told.
class ScriptLog {
 public:
  ScriptLog(se::ScriptEngine& engine, Channel& channel, const ErrorFilter& filter);
  ~ScriptLog();
  ScriptLog(const ScriptLog&) = delete;
  ScriptLog& operator=(const ScriptLog&) = delete;

  void addUncaught(Problem problem);
  /// The distinct errors since the last call. Logged ones count only if `countsLogged` says so and none was uncaught,
  /// since Creator logs each uncaught error again.
  std::vector<Problem> takeErrors(const std::function<bool()>& countsLogged);
  /// Why the scripts were stopped by force, if they were.
  const std::optional<Problem>& termination() const { return _termination; }

 private:
  void onError(const se::ScriptError& error);
  /// `describe` is called only for an error that counts.
  void onLog(LogLevel level, std::string_view text, const std::function<Problem()>& describe);

  se::ScriptEngine& _engine;
  Channel& _channel;
  const ErrorFilter& _filter;
  std::optional<Problem> _termination;
  std::vector<Problem> _uncaught;
  /// jsb's own messages come from any thread.
  std::mutex _mutex;
  std::vector<Problem> _logged;
  std::size_t _outputSize = 0;
  ScopedLogSink _sink;
};

}  // namespace jsb::test
