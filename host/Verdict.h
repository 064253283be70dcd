#pragma once

#include <unordered_set>

#include "host/Application.h"
#include "host/ErrorFilter.h"
#include "host/PhoneLanguage.h"
#include "host/Problem.h"

namespace jsb {

/// Listens to an Application, and keeps its Problems and warnings, each different one once. It is the only place that
/// decides whether a game has failed, so every command gives the same answer. Any thread may add to it and read it.
///
/// An uncaught error fails any package. A logged error or a lost file fails only a Creator build, and then also if it
/// came before the engine did.
class Verdict : Application::Listener {
 public:
  /// Gets each line that the user should see as it comes, on any thread. Only `console.log` has the level Info.
  using Output = std::function<void(LogLevel, std::string_view)>;
  /// A test may pause its game, so frozen frames are only a warning there.
  enum class Pausing { Fails, Warns };

  Verdict(Application& application, ErrorFilter filter, Output output);

  /// For a problem that the application cannot know of. The filter applies as it does to any other.
  void add(Problem problem);
  /// Whether the error would be forgiven, were it uncaught.
  bool forgives(const se::ScriptError& error) const;
  /// For a game that cannot go on. It fails, even if the problem that stopped it was forgiven.
  void noteUnplayed(const std::string& cause);
  /// Keeps a warning for the report without showing it. False for a repeat.
  bool keepWarning(const std::string& message);

  /// Whether a Creator build has yet to show the first scene of its latest boot, and still has time to.
  bool isLaunching() const;
  /// Ends that wait. It gives the problem if there was no scene, and leaves it to the caller to report it.
  std::optional<Problem> endLaunch();
  /// For a boot that is kept from its scene on purpose.
  void forgetLaunch() { _launchStart.reset(); }
  /// Call it when the playing is over. An `expectedScene` that is not empty must have run at some time.
  void judgeEnding(Pausing pausing, const std::string& expectedScene = "");

  bool hasFailed() const { return !problems().empty(); }
  /// Those that fail the game, the first first.
  std::vector<Problem> problems() const;
  /// Likewise, and forgets them, so that one that comes again is told again.
  std::vector<Problem> takeProblems();
  /// The logged errors of a plain script package are among them.
  std::vector<std::string> warnings() const;

 private:
  void onStage(Application::Stage stage) override;
  void onLoadFailure(const LoadFailure& failure) override;
  void onRefusal(const std::string& message) override;
  void onUncaught(const se::ScriptError& error) override;
  void onConsole(LogLevel level, const std::string& text, const se::ValueArray& arguments) override;
  void onLog(LogLevel level, std::string_view text);

  /// If the filter matches the text, the problem becomes a warning.
  bool forgive(const Problem& problem, std::string_view text);
  void keep(Problem problem);
  bool isTheGames(const se::ScriptError& error) const;
  void addLogged(Problem problem, std::string_view text);
  Problem describeConsoleError(const std::string& text, const se::ValueArray& arguments);
  /// Adds to the message if the fault is jsb's own.
  Problem withGap(Problem problem);
  void warn(const std::string& message);
  void warnOfUnknownVersion(const std::string& version);
  bool counts(const Problem& problem) const;
  std::string describeMissingScene(std::uint64_t ticks) const;

  Application& _application;
  const ErrorFilter _filter;
  const Output _output;
  /// The tick at which the wait for a scene began. A restart does not renew a wait that is under way.
  std::optional<std::uint64_t> _launchStart;
  std::atomic<bool> _hasBootFailed = false;
  std::string _lastUncaught;
  std::string _lastRefusal;
  std::uint64_t _tickOfForgivenThrow = 0;

  mutable std::mutex _mutex;
  std::vector<Problem> _problems;
  std::vector<std::string> _warnings;
  std::unordered_set<std::string> _knownWarnings;
  PhoneLanguage _language{_application, [this](Problem problem) { add(std::move(problem)); }};
  ScopedLogSink _sink;
};

}  // namespace jsb
