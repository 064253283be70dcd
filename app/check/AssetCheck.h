#pragma once

#include "app/check/Sizes.h"
#include "app/run/GameRun.h"

namespace jsb {

/// Starts a Creator build's engine with no scene, and has it load all that the build lists. What is wrong goes to the
/// verdict, each cause once: while it lives, the verdict hears of a file that did not load only through it.
class AssetCheck : Application::Listener {
 public:
  struct Result {
    std::uint64_t assetCount = 0;
    std::vector<ContentFile> contents;
  };

  explicit AssetCheck(Playthrough& playthrough);
  ~AssetCheck() override;

  /// Whether the game that is running now has an engine with a loader of assets.
  bool isPossible();
  /// Nothing if the engine never got as far as its assets.
  std::optional<Result> run();
  /// Call it while the engine that gave the result still runs.
  Sizes measure(const Result& result);

 private:
  void onStage(Application::Stage stage) override;
  void onScriptRead(const std::string& name, const std::string& source) override;
  void onLoadFailure(const LoadFailure& failure) override;
  void onUncaught(const se::ScriptError& error) override;
  void takeOverEngine();
  se::Value call(const char* function, const se::ValueArray& arguments = {});
  bool startEngine();
  /// False if the game has asked to restart, after which the check must begin again.
  bool awaitLoads();
  se::Value finish();
  Result judge(se::Object& found);
  void judgeFailedStart();
  void passOnHeldFailures();

  Playthrough& _playthrough;
  Application& _application = _playthrough.application;
  Verdict& _verdict = _playthrough.verdict;
  /// The application's own route for a failed load, and the first failure of each name that it has yet to hear.
  std::function<void(const LoadFailure&)> _passOn;
  std::map<std::string, LoadFailure> _heldFailures;
  std::optional<Problem> _missingScene;
  /// A game that is kept from its scene may restart for ever, so at last it is not heard.
  int _restartsLeft = 3;
  bool _hasTakenOver = false;
  bool _isSceneHeld = false;
  /// These hold whether or not the user has accepted the fault.
  bool _hasThrown = false;
  bool _hasLostFile = false;
  bool _hasLostScript = false;
};

/// What `jsb check` does. Throws jsb::Error for a plain script package.
void checkPackage(GameRun& run);

}  // namespace jsb
