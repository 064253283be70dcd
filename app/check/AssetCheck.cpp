#include "app/check/AssetCheck.h"

#include <jsb/sebind.h>

#include "app/check/AppCheck.h"
#include "app/check/ShaderCheck.h"
#include "bindings/KnownFaults.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

constexpr std::uint32_t kLargestSafeTexture = 4096;
/// A virtual minute in which no load ends.
constexpr int kStalledFrames = 3600;

}  // namespace

AssetCheck::AssetCheck(Playthrough& playthrough) : Listener(playthrough.application), _playthrough(playthrough) {
  _passOn = std::exchange(_application.phone().link.onLoadFailure, [this](const LoadFailure& failure) {
    _hasLostFile |= BuildProfile::isNeeded(failure);
    _heldFailures.emplace(failure.name, failure);
  });
}

AssetCheck::~AssetCheck() { _application.phone().link.onLoadFailure = std::move(_passOn); }

se::Value AssetCheck::call(const char* function, const se::ValueArray& arguments) {
  return _application.callModule("asset-check.js", function, arguments);
}

bool AssetCheck::isPossible() { return call("hasLoader").isTruthy(); }

void AssetCheck::onStage(Application::Stage stage) {
  using Stage = Application::Stage;
  if (stage == Stage::VmEnding) _hasTakenOver = _isSceneHeld = false;
  if (stage == Stage::Booting) call("beforeBoot");
  if (_isSceneHeld || (stage != Stage::MainRan && stage != Stage::FrameRan)) return;
  takeOverEngine();
  _isSceneHeld = call("isSceneHeld").isTruthy();
}

/// The engine may start its first load before the script that has brought it in returns.
void AssetCheck::onScriptRead(const std::string& /*name*/, const std::string& /*source*/) { takeOverEngine(); }

void AssetCheck::takeOverEngine() { _hasTakenOver = _hasTakenOver || call("takeOverEngine").isTruthy(); }

/// Scripts alone come this way.
void AssetCheck::onLoadFailure(const LoadFailure& failure) {
  if (!BuildProfile::isNeeded(failure)) return;
  _hasLostFile = true;
  _hasLostScript |= BuildProfile::holdsGameClasses(failure.name);
}

void AssetCheck::onUncaught(const se::ScriptError& error) {
  _hasThrown = true;
  _hasLostScript |= error.kind == se::ScriptError::Kind::Unreadable ||
                    std::ranges::any_of(error.frames, BuildProfile::holdsGameClasses, &StackFrame::file);
}

/// If the first scene does not load, the other assets can still be checked.
bool AssetCheck::startEngine() {
  _playthrough.boot();
  _playthrough.playWhile([this] { return (!_isSceneHeld || _playthrough.wantsRestart()) && _verdict.isLaunching(); });
  if (_isSceneHeld) _verdict.forgetLaunch();
  _missingScene = _verdict.endLaunch();
  return !_playthrough.hasBrokenOff();
}

bool AssetCheck::awaitLoads() {
  double progress = 0;
  for (int stalled = 0; progress >= 0 && stalled < kStalledFrames && !_playthrough.hasBrokenOff(); ++stalled) {
    if (std::exchange(_application.phone().link.wantsRestart, false) && _restartsLeft-- > 0) return false;
    _playthrough.step();
    const se::Value now = call("progress");
    if (now.isNumber() && std::exchange(progress, now.toNumber()) != now.toNumber()) stalled = 0;
  }
  return true;
}

std::optional<AssetCheck::Result> AssetCheck::run() {
  const bool hasServers = _application.phone().options.hasServers();
  const auto readScript = [this](const std::string& path) {
    return valueOr(std::string(), [&] { return _application.scripts().read(path); });
  };
  if (!startEngine() || ((_hasLostFile || _hasLostScript) && !call("hasStarted").isTruthy())) {
    judgeFailedStart();
    return std::nullopt;
  }
  const se::Value host = sebind::object_("check").function("readScript", readScript);
  const bool hasCatalog = call("start", {se::Value(hasServers), host.toObject()->get("readScript")}).isTruthy();
  if (hasCatalog && !awaitLoads()) return run();
  const se::Value found = hasCatalog ? finish() : se::Value();
  if (!found.isObject()) {
    passOnHeldFailures();
    if (_missingScene && !_verdict.hasFailed()) _verdict.add(*_missingScene);
    return std::nullopt;
  }
  Result result = judge(*found.toObject());
  if (!_verdict.hasFailed() && !found.toObject()->get("isDone").isTruthy())
    _verdict.add({Problem::Kind::BadAsset, "the check never came to its end"});
  if (_missingScene && !_verdict.hasFailed() && !found.toObject()->get("hasCause").isTruthy())
    _verdict.add(*_missingScene);
  return result;
}

/// An engine that cannot start for want of a file or a script says so too, in its own words.
void AssetCheck::judgeFailedStart() {
  for (Problem& problem : _verdict.takeProblems()) {
    const bool mayBeEcho = problem.kind == Problem::Kind::LoggedError || problem.kind == Problem::Kind::Rejection;
    if (!mayBeEcho || !(_hasLostFile || _hasLostScript)) _verdict.add(std::move(problem));
  }
  passOnHeldFailures();
}

void AssetCheck::passOnHeldFailures() {
  for (const auto& [name, failure] : std::exchange(_heldFailures, {})) _passOn(failure);
}

se::Value AssetCheck::finish() {
  std::vector<std::string> foldersWithLoss;
  for (const auto& [name, failure] : _heldFailures) {
    if (BuildProfile::isNeeded(failure)) foldersWithLoss.push_back(BuildProfile::bundleFolderOf(name));
  }
  return call("finish",
              {se::Value(_hasThrown || _hasLostFile), se::Value(_hasLostScript), sebind::toValue(foldersWithLoss)});
}

AssetCheck::Result AssetCheck::judge(se::Object& found) {
  using Texts = std::vector<std::string>;
  using TextsByFile = std::map<std::string, std::string>;
  for (const Texts& fault : sebind::fromValue<std::vector<Texts>>(found.get("faults")))
    _verdict.add({Problem::Kind::BadAsset, fault.at(1), {}, fault.at(0)});
  for (const std::string& warning : sebind::fromValue<Texts>(found.get("warnings"))) logWarning(warning);

  const auto causes = sebind::fromValue<TextsByFile>(found.get("failedFiles"));
  auto soundSeconds = sebind::fromValue<std::map<std::string, double>>(found.get("soundSeconds"));
  Result result{found.get("assetCount").toUlong(), {}};
  for (const auto& [name, asset] : sebind::fromValue<TextsByFile>(found.get("contentFiles"))) {
    // An animation's data may lie in another file than the one that the engine names.
    const std::string stem = name.substr(0, name.rfind('.'));
    const auto lost = _heldFailures.lower_bound(stem);
    const bool isInOtherFile = causes.contains(name) && lost != _heldFailures.end() && lost->first.starts_with(stem);
    result.contents.push_back({isInOtherFile ? lost->first : name, asset, soundSeconds[name]});
  }
  checkContents(_application.files(), result.contents);
  for (ContentFile& file : result.contents) {
    // A file's own content tells more than the engine's error does, unless the file never came from its server.
    const auto cause = causes.find(file.name);
    if (cause != causes.end() && (file.fault.empty() || file.name.find("://") != std::string::npos))
      file.fault = concat(file.label(), " does not load: ", cause->second);
    if (!file.fault.empty()) {
      _verdict.add({Problem::Kind::BadAsset, file.fault, {}, file.asset.empty() ? file.name : file.asset});
      _heldFailures.erase(file.name);
    }
    if (file.image && file.image->hasOblongMipmaps)
      warnOfKnownFault(_application.phone().link, KnownFault::OblongMipmaps, file.label());
    if (const ImageSize size = file.image.value_or(ImageFacts{}).size;
        std::max(size.width, size.height) > kLargestSafeTexture) {
      logWarning(concat(file.label(), " is ", size.width, 'x', size.height, ", and many phones refuse a texture over ",
                        kLargestSafeTexture, " pixels"));
    }
  }
  if (const se::Value uses = call("listShaderUses"); uses.isString()) {
    for (Problem& problem : checkShaders(nlohmann::json::parse(uses.toString()))) _verdict.add(std::move(problem));
  }
  passOnHeldFailures();
  return result;
}

Sizes AssetCheck::measure(const Result& result) {
  const se::Value inventory = call("takeInventory");
  if (!inventory.isString()) return {};
  return measureSizes(_application, nlohmann::json::parse(inventory.toString()), result.contents);
}

void checkPackage(GameRun& run) {
  Application& application = run.playthrough.application;
  if (application.game().profile.generation == BuildProfile::Generation::Plain)
    throw Error(application.game().path + " is a plain script package, which lists no assets");
  run.check([&] {
    AssetCheck check(run.playthrough);
    const std::optional<AssetCheck::Result> found = check.run();
    run.result.assets = found ? found->assetCount : 0;
    if (found) run.result.sizes = check.measure(*found);
  });
  if (run.result.sizes) {
    run.playthrough.costs.judgePackage(run.result.sizes->packageBytes, run.result.sizes->byBundle);
  } else {
    run.playthrough.verdict.noteUnplayed("the engine never came to load its assets");
  }
  if (const auto& app = application.game().phone.androidApp()) checkAndroidApp(*app, run.playthrough.verdict);
}

}  // namespace jsb
