#pragma once

#include <filesystem>
#include <map>

#include "app/modules/ProjectModules.h"
#include "app/test/EvidenceCollector.h"
#include "app/test/FailureLocator.h"
#include "app/test/FileOutput.h"
#include "app/test/TestScripts.h"
#include "host/Playthrough.h"
#include "runtime/base/Stopwatch.h"
#include "runtime/script/values/CrossContextValue.h"

namespace jsb::test {

/// One test file in a fresh install of its own. The library in js/test decides what runs. This class gives it frames,
/// boots and time limits, tells it the Verdict's problems, and passes its results on to the runner.
class FileRun : Application::Listener {
 public:
  /// Under --keep-install, the writable folder within the temporary one. It outlasts its worker.
  static constexpr const char* kFolderToKeep = "install/";

  /// The life of a worker: it runs files, all on one engine, until there is none or one is stopped by force. Each gets
  /// a writable folder within `temporaryFolder`. Throws a jsb::Error only for what would stop every file, such as a bad
  /// option.
  static void serve(const TestOptions& options, const std::vector<Job>& jobs, const std::string& temporaryFolder,
                    Worker& worker);
  /// Runs one file in an install that has not started, until it sets `exports.isHandedOver`. Then it calls `goOn`, for
  /// as long as which the test stays under way, with its routes, replies and spies. If the file ends first, the worker
  /// has been told its results.
  static void runUntilHandedOver(const TestOptions& options, const std::string& path, Playthrough& playthrough,
                                 Worker& worker, const std::function<void()>& goOn);

 private:
  /// What a worker keeps from file to file.
  struct Host {
    const TestOptions& options;
    const std::string& temporaryFolder;
    Worker& worker;
    se::ScriptEngine& engine;
    se::Coverage* coverage;  ///< Null without --coverage.
    modules::ProjectTools& tools;
    /// What the runner has been told last.
    Step& step;
  };

  /// How the latest wish for a copy has turned out, in this process.
  struct Copy {
    bool isCopy = false;
    /// The library's, from a copy that came to its end.
    std::string state = {};
    std::optional<Problem> fault = {};
    bool isRefused = false;
  };

  FileRun(const Host& host, Playthrough& playthrough, FileOutput& output, std::filesystem::path path, const Job& job);
  ~FileRun() override;

  void run();
  void onStage(Application::Stage stage) override;

  se::Value makeNative();
  se::Value makeRareNative();
  se::Value callLibrary(std::string_view function, const se::ValueArray& arguments = {});
  bool isStopped() const { return _breakdown || _host.engine.isTerminated(); }
  bool hasGame() const { return !_application.game().path.empty(); }

  void attachLibrary();
  se::Names namesForTestCode();
  std::optional<se::ValueArray> showInLog(se::ValueArray arguments);
  void loadFile();
  void runTests();
  void conclude(bool playsLeftovers);
  void runLeftovers();
  void advance(const std::string& need);
  void serveRequests();
  void boot();
  void chooseDevice(const std::string& changes);
  void retryTest();
  void fail(const std::string& message) { _verdict.add({Problem::Kind::Unusable, message}); }
  bool forgive(const se::Value& thrown);
  void deliverProblems();
  void sendCoverage();

  void prepareForCopies();
  void runCopy();
  void bindCopies(sebind::object_& native);
  /// With no titles, the copy was a block's.
  void reportLostCopy(const std::vector<std::string>& titles);

  static std::vector<std::string> clippedTitles(std::vector<std::string> titles);
  void beginPhase(const std::string& name);
  void beginStep(std::vector<std::string> titles, const std::string& kind, double timeoutMs);
  void noteFailure();
  void endTest(std::vector<std::string> titles, const std::string& status);
  void tickUpTo(double limit);

  Host _host;
  const TestOptions& _options = _host.options;
  Playthrough& _playthrough;
  Application& _application = _playthrough.application;
  Verdict& _verdict = _playthrough.verdict;
  Phone& _phone = _application.phone();
  FileOutput& _output;
  std::filesystem::path _path;
  FailureLocator _locator;
  EvidenceCollector _evidence;
  modules::ProjectModules _modules;
  const Job& _job;
  /// The phone of a boot that asks for no other.
  DeviceProfile _usualDevice = _phone.options.device;
  std::optional<TestScripts> _testScripts;  ///< Only with --game.
  std::optional<se::CrossContextValue> _library;
  std::function<void()> _goOn;  ///< Only for a file that hands its game over, as is its module.
  std::optional<se::CrossContextValue> _fileModule;
  /// Its exports as the present VM holds them, by name.
  std::map<std::string_view, se::Value> _libraryFunctions;
  /// Why the library itself could not go on.
  std::optional<std::string> _breakdown;
  std::vector<Problem> _testFailures;
  std::vector<Problem> _earlierFailures;
  Stopwatch _testTime;
  Copy _copy;
  /// The time that a timer control is to reach. A restart can hold it up, since that must wait for the test to yield.
  double _promisedTime = 0;
  bool _isBootWanted = false;
  bool _hasChangedDevice = false;
};

}  // namespace jsb::test
