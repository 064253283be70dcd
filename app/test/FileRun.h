#pragma once

#include <filesystem>

#include "app/Application.h"
#include "app/test/FailureLocator.h"
#include "app/test/ScriptLog.h"
#include "app/test/StepTimer.h"
#include "app/test/WorkerMain.h"
#include "runtime/script/values/CrossContextValue.h"

namespace jsb::test {

/// One test file in a fresh install of its own. The library in js/test decides what runs; this class gives it ticks,
/// boots and time limits, and passes its results on to the runner.
class FileRun {
 public:
  /// What a worker keeps from file to file.
  struct Host {
    const RunSetup& setup;
    se::ScriptEngine& engine;
    Channel& channel;
    StepTimer& timer;
    const ErrorFilter& filter;
    se::Coverage* coverage;  ///< Null without --coverage.
  };

  /// Spares each file the loading of the library. Call it on a new engine.
  static void preloadLibrary(se::ScriptEngine& engine);

  /// `writable` is an empty folder.
  FileRun(const Host& host, const std::string& path, const std::string& writable);
  ~FileRun() { _host.timer.stop(); }
  FileRun(const FileRun&) = delete;
  FileRun& operator=(const FileRun&) = delete;

  /// Gives the cause if the file was stopped by force. Throws a jsb::Error only for what would stop every file, such as
  /// a bad option.
  std::optional<Failure> run();

 private:
  /// What the library's `poll` asks for. js/test/index.js has the same numbers.
  enum class Need { Nothing, Turn, Frame, AnyEvent };

  ApplicationOptions makeApplicationOptions(const std::string& writable) const;
  se::Value makeNative();
  se::Value callLibrary(std::string_view function, const se::ValueArray& arguments = {});
  bool isStopped() const { return _abortCause || _host.engine.isTerminated(); }

  void attachLibrary();
  se::Value compileFile(const std::string& source);
  void loadFile();
  void runTests();
  void runLeftovers();
  void advance(Need need);
  void serveRequests();
  void boot();
  void restart();
  bool deliverErrors();
  void sendCoverage();

  void beginPhase(const std::string& name);
  void beginStep(std::vector<std::string> titles, const std::string& kind, double timeoutMs);
  void endTest(std::vector<std::string> titles, int status);
  void tickUpTo(double limit);

  Host _host;
  const TestOptions& _options;
  std::filesystem::path _path;
  ScriptLog _log;
  Application _application;
  FailureLocator _locator;
  std::optional<se::CrossContextValue> _library;
  std::optional<Problem> _abortCause;
  std::vector<Failure> _testFailures;
  std::chrono::steady_clock::time_point _testStart;
  bool _isBootWanted = false;
  bool _hasBooted = false;
};

}  // namespace jsb::test
