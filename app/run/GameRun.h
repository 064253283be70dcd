#pragma once

#include "app/GameOptions.h"
#include "app/Result.h"
#include "app/check/Sizes.h"
#include "app/run/ScriptEntry.h"
#include "runtime/base/Stopwatch.h"

namespace jsb {

/// How long a run goes on, and what it leaves behind.
struct RunOptions : GameOptions {
  std::optional<std::uint64_t> frames;
  double timeoutSeconds = 300;
  std::string expectedScene;
  std::string screenshotFile;
  std::string codeToEvaluate;
  bool keepsPeaks = false;
};

struct RunResult : Result {
  bool isCreatorBuild = false;
  Progress progress;
  std::uint64_t frames = 0;
  std::uint64_t nodes = 0;
  /// How many assets were checked, if the game was checked and not played, and their sizes.
  std::optional<std::uint64_t> assets;
  std::optional<Sizes> sizes;
  /// The value of --eval, unless it is undefined.
  std::optional<std::string> evaluated;
  /// The warnings that say what the game is still waiting for.
  std::vector<std::string> awaited;
  /// The milliseconds of each phase that was reached, in order.
  nlohmann::ordered_json timings = nlohmann::ordered_json::object();
};

/// One install of a package, played with no input under a time limit.
class GameRun : Application::Listener {
 public:
  /// Each may be called on any thread.
  struct Hooks {
    Verdict::Output print;
    /// The scripts have been stopped by force.
    std::function<void()> onStop;
    /// Gets the result before anything is cleaned up, since an embedder's code may never end that.
    std::function<void(const RunResult&)> conclude;
    /// Takes the place of `conclude` if the process cannot go on, and must end it.
    std::function<void(const RunResult&)> abandon;
  };

  /// Mounts and installs the package, and has `use` play it. What that throws makes the call unusable.
  static void perform(RunOptions& options, const Hooks& hooks, const std::function<void(GameRun&)>& use);

  /// Boots the game, and plays its frames to the end of the run. `atEnd` may look at the game after its last frame,
  /// unless the scripts had to be stopped.
  void play(const std::function<void()>& atEnd = [] {});
  /// Checks the assets in the place of playing, under the same time limit.
  void check(const std::function<void()>& work);

  Playthrough& playthrough;
  RunResult& result;

 private:
  GameRun(Playthrough& played, const RunOptions& options, RunResult& filled);

  void underTimeLimit(const char* options, const std::function<void()>& work);
  void onStage(Application::Stage stage) override;
  std::uint64_t framesPlayed() const;
  std::optional<std::uint64_t> paceOfCreatorBuild() const;
  std::optional<std::uint64_t> paceOfPlainScript();
  void noteWhatIsAwaited();
  void judgeEntry();
  void evaluate();
  void saveScreenshot();
  void endPhase(const char* phase);
  void noteProgress();
  void fillResult();

  const RunOptions& _options;
  Application& _application = playthrough.application;
  Verdict& _verdict = playthrough.verdict;
  std::optional<ScriptEntry> _entry;
  std::uint64_t _stepsSinceFailure = 0;
  std::optional<std::uint64_t> _launchTick;
  /// A check that follows boots the game again, which is no part of the result.
  bool _hasPlayed = false;
  Stopwatch _phase;
};

}  // namespace jsb
