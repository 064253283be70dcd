#pragma once

#include "app/check/ContentCheck.h"
#include "host/Verdict.h"

namespace jsb {

/// Starts a Creator build's engine with no scene, and has it load all that the build lists. What is wrong goes to the
/// verdict, each cause once: while it lives, the verdict hears of a file that did not load only through it.
class AssetCheck : Application::Listener {
 public:
  struct Result {
    std::uint64_t assetCount = 0;
    std::vector<ContentFile> contents;
  };

  AssetCheck(Application& application, Verdict& verdict);
  ~AssetCheck() override;

  /// Whether the game that is running now has an engine with a loader of assets.
  bool isPossible();
  /// `hasServers` says whether remote bundles can be fetched. Nothing if the engine never got as far as its assets.
  std::optional<Result> run(bool hasServers);

 private:
  void onStage(Application::Stage stage) override;
  void onScriptRead(const std::string& name, const std::string& source) override;
  void onLoadFailure(const LoadFailure& failure) override;
  void onUncaught(const se::ScriptError& error) override;
  void takeOverEngine();
  se::Value call(const char* function, const se::ValueArray& arguments = {});
  bool startEngine();
  void awaitLoads();
  se::Value finish();
  Result judge(se::Object& found);
  void judgeFailedStart();
  void passOnHeldFailures();

  Application& _application;
  Verdict& _verdict;
  /// The application's own route for a failed load, and the first failure of each name that it has yet to hear.
  std::function<void(const LoadFailure&)> _passOn;
  std::map<std::string, LoadFailure> _heldFailures;
  bool _hasTakenOver = false;
  bool _isSceneHeld = false;
  /// These hold whether or not the user has accepted the fault.
  bool _hasThrown = false;
  bool _hasLostFile = false;
  bool _hasLostScript = false;
};

}  // namespace jsb
