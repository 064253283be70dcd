#pragma once

#include <filesystem>
#include <map>

#include "app/test/EvidenceCollector.h"
#include "app/test/FailureLocator.h"
#include "app/test/FileOutput.h"
#include "app/test/ProjectFiles.h"
#include "app/test/StepTimer.h"
#include "app/test/TestScripts.h"
#include "app/test/WorkerMain.h"
#include "host/Verdict.h"
#include "runtime/script/values/CrossContextValue.h"

namespace jsb::test {

/// One test file in a fresh install of its own. The library in js/test decides what runs. This class gives it frames,
/// boots and time limits, tells it the Verdict's problems, and passes its results on to the runner.
class FileRun : Application::Listener {
 public:
  /// What a worker keeps from file to file.
  struct Host {
    const RunSetup& setup;
    se::ScriptEngine& engine;
    Channel& channel;
    StepTimer& timer;
    se::Coverage* coverage;  ///< Null without --coverage.
    Transpiler& transpiler;
  };

  /// Spares each file the loading of the library. Call it on a new engine.
  static void preloadLibrary(se::ScriptEngine& engine);

  /// Runs the file, with `writable`, an empty folder, as its own. If it is stopped by force, `abort` gets the cause,
  /// and must end the process, since cleaning up may never end. Throws a jsb::Error only for what would stop every
  /// file, such as a bad option.
  static void run(const Host& host, const Job& job, const std::string& writable,
                  const std::function<void(Failure)>& abort);

 private:
  /// What the library's `poll` asks for. js/test/index.js has the same numbers.
  enum class Need { Nothing, Turn, Frame, AnyEvent };

  FileRun(const Host& host, Application& application, std::filesystem::path path, const Job& job);
  ~FileRun() override;

  std::optional<Failure> run();
  void onStage(Application::Stage stage) override;

  se::Value makeNative();
  se::Value makeRareNative();
  se::Value callLibrary(std::string_view function, const se::ValueArray& arguments = {});
  bool isStopped() const { return _breakdown || _host.engine.isTerminated(); }
  bool hasGame() const { return !_application.game().path.empty(); }

  void attachLibrary();
  se::Names namesForTestCode();
  void loadFile();
  void runTests();
  void runLeftovers();
  void advance(Need need);
  void serveRequests();
  void boot();
  void chooseDevice(const std::string& changes);
  void retryTest();
  void fail(const std::string& message) { _verdict.add({Problem::Kind::Unusable, message}); }
  bool forgive(const se::Value& thrown);
  void deliverProblems();
  void sendCoverage();

  void beginPhase(const std::string& name);
  void beginStep(std::vector<std::string> titles, const std::string& kind, double timeoutMs);
  void noteFailure();
  void endTest(std::vector<std::string> titles, int status);
  void tickUpTo(double limit);

  Host _host;
  const TestOptions& _options;
  Application& _application;
  Phone& _phone;
  std::filesystem::path _path;
  FileOutput _output;
  Verdict _verdict;
  FailureLocator _locator;
  EvidenceCollector _evidence;
  ProjectFiles _files;
  std::string _deviceName;
  /// The phone of a boot that asks for no other.
  DeviceProfile _usualDevice;
  std::optional<TestScripts> _testScripts;  ///< Only with --game.
  std::optional<se::CrossContextValue> _library;
  /// Its exports as the present VM holds them, by name.
  std::map<std::string_view, se::Value> _libraryFunctions;
  /// Why the library itself could not go on.
  std::optional<std::string> _breakdown;
  std::vector<Failure> _testFailures;
  std::vector<Failure> _earlierFailures;
  std::chrono::steady_clock::time_point _testStart;
  /// The time that a timer control is to reach. A restart can hold it up, since that must wait for the test to yield.
  double _promisedTime = 0;
  bool _isBootWanted = false;
  bool _hasBooted = false;
  bool _hasChangedDevice = false;
};

}  // namespace jsb::test
