#pragma once

#include <jsb/se/ScriptEngine.h>

#include <atomic>
#include <mutex>
#include <unordered_set>

#include "app/ErrorFilter.h"
#include "app/run/Report.h"

namespace jsb {

/// Hears all that an engine and the runtime say during its lifetime. It prints output and warnings as they come, and
/// keeps what fails the run for the summary, each different error once.
class Journal {
 public:
  Journal(se::ScriptEngine& engine, const std::vector<std::string>& ignoredErrors);
  ~Journal();

  /// From now on, and looking back, a logged error fails the run.
  void noteCreatorBuild() { _isCreatorBuild = true; }
  /// A failure that no script threw. It is not counted again if it is known.
  void addError(const std::string& message);
  bool hasFailed();
  bool sawUnreadableScript() const { return _sawUnreadableScript; }

  /// Puts the errors and warnings into the report.
  void fill(Report& report);

 private:
  struct Entry {
    Problem problem;
    bool isOnlyLogged;
  };

  void onUncaught(const se::ScriptError& error);
  void onConsole(LogLevel level, const std::string& text, const se::ValueArray& arguments);
  void onLog(LogLevel level, std::string_view message);
  void addLogged(std::string_view text, Problem problem);
  void add(Entry entry);
  bool hasError(const std::string& message);
  /// False for a repeat.
  bool addWarning(const std::string& message);

  se::ScriptEngine& _engine;
  const ErrorFilter _filter;
  std::atomic<bool> _isCreatorBuild = false;
  bool _sawUnreadableScript = false;
  std::string _lastUncaught;

  std::mutex _mutex;  // The I/O thread logs too.
  std::vector<Entry> _errors;
  std::vector<std::string> _warnings;
  std::unordered_set<std::string> _knownWarnings;
  ScopedLogSink _sink;
};

}  // namespace jsb
