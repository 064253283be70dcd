#pragma once

#include "app/check/ContentCheck.h"
#include "host/Verdict.h"

namespace jsb {

/// Starts a Creator build's engine with no scene, and has it load all that the build lists. What is wrong goes to the
/// verdict.
class AssetCheck : Application::Listener {
 public:
  struct Result {
    std::uint64_t assetCount = 0;
    std::vector<ContentFile> contents;
  };

  AssetCheck(Application& application, Verdict& verdict)
      : Listener(application), _application(application), _verdict(verdict) {}

  /// Whether the game that is running now has an engine with a loader of assets.
  bool isPossible();
  /// `hasServers` says whether remote bundles can be fetched. Nothing if the engine never got as far as its assets.
  std::optional<Result> run(bool hasServers);

 private:
  void onStage(Application::Stage stage) override;
  se::Value call(const char* function, const se::ValueArray& arguments = {});
  bool startEngine();
  void awaitLoads();
  Result judge(se::Object& found);

  Application& _application;
  Verdict& _verdict;
  bool _isSceneHeld = false;
};

}  // namespace jsb
