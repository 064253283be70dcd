#include "app/check/AssetCheck.h"

#include <jsb/sebind.h>

#include "runtime/base/Text.h"

namespace jsb {
namespace {

constexpr std::uint32_t kLargestSafeTexture = 4096;
/// A virtual minute in which no load ends.
constexpr int kStalledFrames = 3600;

}  // namespace

se::Value AssetCheck::call(const char* function, const se::ValueArray& arguments) {
  return _application.callModule("asset-check.js", function, arguments);
}

bool AssetCheck::isPossible() { return call("hasLoader").isTruthy(); }

void AssetCheck::onStage(Application::Stage stage) {
  using Stage = Application::Stage;
  if (stage == Stage::Booting) call("keepSettings");
  if (!_isSceneHeld && (stage == Stage::MainRan || stage == Stage::FrameRan))
    _isSceneHeld = call("holdFirstScene").isTruthy();
}

/// If the first scene does not load, the other assets can still be checked.
bool AssetCheck::startEngine() {
  if (!_application.boot()) return false;
  while (!_isSceneHeld && _verdict.isLaunching() && !_application.engine().isTerminated()) _application.frame();
  return !_application.engine().isTerminated();
}

void AssetCheck::awaitLoads() {
  double progress = 0;
  for (int stalled = 0; progress >= 0 && stalled < kStalledFrames && !_application.engine().isTerminated(); ++stalled) {
    _application.frame();
    const se::Value now = call("progress");
    if (now.isNumber() && std::exchange(progress, now.toNumber()) != now.toNumber()) stalled = 0;
  }
}

std::optional<AssetCheck::Result> AssetCheck::run(bool hasServers) {
  if (!startEngine() || !call("start", {se::Value(hasServers)}).isTruthy()) return std::nullopt;
  awaitLoads();
  const se::Value found = call("finish");
  if (!found.isObject()) return std::nullopt;
  Result result = judge(*found.toObject());
  if (!_verdict.hasFailed() && !found.toObject()->get("isDone").isTruthy())
    _verdict.add({Problem::Kind::BadAsset, "the check never came to its end"});
  if (!_verdict.hasFailed() && !_isSceneHeld)
    _verdict.add({Problem::Kind::NoScene, "the engine never asked for its first scene"});
  return result;
}

AssetCheck::Result AssetCheck::judge(se::Object& found) {
  using Texts = std::vector<std::string>;
  for (const std::string& fault : sebind::fromValue<Texts>(found.get("faults")))
    _verdict.add({Problem::Kind::BadAsset, fault});
  for (const std::string& bundle : sebind::fromValue<Texts>(found.get("uncheckedBundles"))) {
    logWarning(concat("the remote bundle ", bundle, " is unchecked; pass --serve to check it"));
  }

  auto soundSeconds = sebind::fromValue<std::map<std::string, double>>(found.get("soundSeconds"));
  Result result{found.get("assetCount").toUlong(), {}};
  for (const auto& [name, asset] : sebind::fromValue<std::map<std::string, std::string>>(found.get("contentFiles"))) {
    result.contents.push_back({name, asset, soundSeconds[name]});
  }
  std::string told;
  for (const Problem& problem : _verdict.problems()) told += problem.message + '\n';
  checkContents(_application.files(), result.contents);
  for (const ContentFile& file : result.contents) {
    if (!file.fault.empty() && (!file.asset.empty() || told.find(file.name) == told.npos))
      _verdict.add({Problem::Kind::BadAsset, file.fault});
    if (const ImageSize size = file.imageSize.value_or(ImageSize{});
        std::max(size.width, size.height) > kLargestSafeTexture) {
      logWarning(concat(file.label(), " is ", size.width, 'x', size.height, ", and many phones refuse a texture over ",
                        kLargestSafeTexture, " pixels"));
    }
  }
  return result;
}

}  // namespace jsb
