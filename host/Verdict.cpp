#include "host/Verdict.h"

#include <algorithm>
#include <boost/algorithm/string/join.hpp>

#include "runtime/base/Text.h"
#include "runtime/update/Manifest.h"

namespace jsb {
namespace {

using Kind = Problem::Kind;

constexpr std::ptrdiff_t kMostProblemsOfAKind = 100;
constexpr std::size_t kMostWarnings = 1000;
constexpr std::size_t kMostFramesKept = 100;
constexpr std::size_t kLongestMessage = 16 << 10;

constexpr std::uint64_t kTicksToLaunch = 60 * EventLoop::kTicksPerSecond;
constexpr std::uint64_t kTicksToLaunchAfterFailure = 10 * EventLoop::kTicksPerSecond;
/// A third of a second with no frame is a freeze; so is a shorter run in which none was drawn at all.
constexpr std::uint64_t kTicksThatMakeAFreeze = 20;
constexpr std::uint64_t kTicksToFirstFrame = 5;

/// A plain script may log errors, and look for files, as it likes.
bool needsCreator(Kind kind) { return kind == Kind::LoggedError || kind == Kind::LostFile; }

/// A team may accept any fault of its game. But a run that was stopped, or never began, has shown nothing to accept.
bool mayBeIgnored(Kind kind) { return kind != Kind::Stopped && kind != Kind::Unplayed && kind != Kind::Unusable; }

std::string shortened(std::string message) {
  if (message.size() > kLongestMessage) message.replace(kLongestMessage, std::string::npos, "...");
  return message;
}

std::string describeLoss(FileUtils& files, const LoadFailure& failure) {
  const std::string& name = failure.name;
  if (!files.isFileExist(name)) return concat(name, ": there is no such file", describeNearMiss(files, name));
  if (files.getFileSize(name) == 0) return name + ": the file is empty";
  return failure.message.empty() ? name + ": the file cannot be read" : failure.message;
}

}  // namespace

Verdict::Verdict(Application& application, ErrorFilter filter, Output output)
    : Listener(application),
      _application(application),
      _filter(std::move(filter)),
      _output(std::move(output)),
      _sink(std::bind_front(&Verdict::onLog, this)) {}

void Verdict::onStage(Application::Stage stage) {
  const Progress& progress = _application.progress();
  const BuildProfile& profile = _application.game().profile;
  if (stage == Application::Stage::Booting) {
    if (!_launchStart) _hasBootFailed = false;
    _launchStart = _launchStart.value_or(progress.ticks);
    if (!profile.hasOwnBuiltin && !profile.engineBundle.empty() && _application.isCreatorBuild()) {
      warn(concat("the package has no ", BuildProfile::kBuiltin, ", without which a phone cannot start it"));
    }
    warnOfUnknownVersion(profile.statedVersion);
    if (const std::string& oddity = _application.game().phone.warning(); !oddity.empty()) warn(oddity);
  } else if (progress.boot.hasHadScene) {
    if (std::exchange(_launchStart, std::nullopt)) warnOfUnknownVersion(progress.engineVersion.value_or(""));
  } else if (_launchStart && !_application.isCreatorBuild()) {
    _launchStart = progress.ticks;  // A plain script package may yet load an engine.
  }
}

void Verdict::onLoadFailure(const LoadFailure& failure) {
  // A downloaded file may be absent, but one that is there must be usable.
  const bool isDamaged = failure.kind == LoadFailure::Kind::Media && _application.files().isFileExist(failure.name);
  if (!_application.isGameRunning() || !(isDamaged || BuildProfile::isNeeded(failure))) return;
  if (failure.kind == LoadFailure::Kind::Refused)
    return add({Kind::LostFile, "an asset did not load: " + failure.message, {}, failure.name});
  const bool isScript =
      failure.kind == LoadFailure::Kind::MissingScript || failure.kind == LoadFailure::Kind::EmptyScript;
  add({Kind::LostFile,
       concat(isScript ? "a script" : "an asset", " did not load: ", describeLoss(_application.files(), failure)),
       {},
       failure.name});
}

void Verdict::onRefusal(const std::string& message) {
  _lastRefusal = message;
  Stack frames = _application.engine().describeCaller().frames;
  std::erase_if(frames, [](const StackFrame& frame) { return frame.file.starts_with("jsb:"); });
  add({Kind::RefusedByPhone, message, std::move(frames)});
}

void Verdict::onUncaught(const se::ScriptError& error) {
  _lastUncaught = error.message;
  // A phone may throw what it refuses.
  if (!_lastRefusal.empty() && error.message.ends_with(_lastRefusal) && isTheGames(error) && !forgives(error)) return;
  Problem problem = withGap(describeUncaught(error));
  if (!isTheGames(error) || !forgive(problem, problem.message)) return keep(std::move(problem));
  if (problem.kind == Kind::Exception) _tickOfForgivenThrow = _application.progress().ticks + 1;
}

/// A test's own errors are its assertions, and are never forgiven.
bool Verdict::isTheGames(const se::ScriptError& error) const {
  const auto thrower = std::ranges::find_if(
      error.frames, [](const StackFrame& frame) { return !frame.file.empty() && !frame.file.starts_with("jsb:"); });
  return _application.isGameRunning() &&
         (thrower == error.frames.end() || !_application.phone().link.isTestScript(thrower->file));
}

bool Verdict::forgives(const se::ScriptError& error) const {
  return isTheGames(error) && _filter.ignores(error.message);
}

bool Verdict::forgive(const Problem& problem, std::string_view text) {
  const bool isIgnored = mayBeIgnored(problem.kind) && _filter.ignores(text);
  if (isIgnored) warn("ignored error: " + problem.message);
  return isIgnored;
}

void Verdict::onConsole(LogLevel level, const std::string& text, const se::ValueArray& arguments) {
  const bool isCreatorBuild = _application.isCreatorBuild();
  if (level == LogLevel::Error) {
    // Creator's own error handler logs each uncaught error again.
    const std::string uncaught = std::exchange(_lastUncaught, "");
    const bool isEcho = isCreatorBuild && !uncaught.empty() && text.find(uncaught) != std::string::npos;
    // Creator 3 logs this just before what the listener threw.
    const bool isPreface = isCreatorBuild && text.find("Error occurs in an event listener: ") != std::string::npos;
    if (!isEcho && !isPreface) addLogged(withGap(describeConsoleError(text, arguments)), text);
  } else if (level != LogLevel::Warning || keepWarning(text) || !isCreatorBuild) {
    _output(level, text);
  }
}

Problem Verdict::describeConsoleError(const std::string& text, const se::ValueArray& arguments) {
  const se::Value error = _application.hasObserver() ? _application.observer().findErrorBehind(text) : se::Value();
  if (!error.isObject()) return describeLogged(_application.engine(), text, arguments);
  se::ScriptError described = _application.engine().describeError(error);
  return {Kind::LoggedError, std::move(described.message), std::move(described.frames)};
}

Problem Verdict::withGap(Problem problem) {
  if (problem.kind == Kind::Stopped || !_application.hasObserver()) return problem;
  const bool isFromEngine = !problem.frames.empty() && BuildProfile::isEngineScript(problem.frames.front().file);
  const std::string gap = _application.observer().describeGap(problem.message, isFromEngine);
  if (!gap.empty()) problem.message += '\n' + gap;
  return problem;
}

void Verdict::onLog(LogLevel level, std::string_view text) {
  if (level == LogLevel::Error) return addLogged({Kind::LoggedError, std::string(text)}, text);
  // The engine looks for it at each boot, and a fresh install has none.
  if (text.ends_with(concat(BuildProfile::kDownloadList, ": there is no such file"))) return;
  level == LogLevel::Warning ? warn(std::string(text)) : _output(LogLevel::Debug, text);
}

void Verdict::addLogged(Problem problem, std::string_view text) {
  // What fails a Creator build is shown once, with the verdict.
  if (!_application.isCreatorBuild() && !_filter.ignores(text)) _output(LogLevel::Error, text);
  if (forgive(problem, text)) return;
  _application.isGameRunning() ? keep(std::move(problem)) : void(keepWarning(problem.message));
}

void Verdict::add(Problem problem) {
  if (!forgive(problem, problem.message)) keep(std::move(problem));
}

void Verdict::keep(Problem problem) {
  if (counts(problem)) _hasBootFailed = true;
  problem.message = shortened(std::move(problem.message));
  problem.frames.resize(std::min(problem.frames.size(), kMostFramesKept));
  const std::lock_guard lock(_mutex);
  for (Problem& known : _problems) {
    if (known.kind == Kind::OverBudget && known.subject == problem.subject) return void(known = std::move(problem));
    if (known.kind != problem.kind || known.message != problem.message) continue;
    if (known.kind != Kind::Stopped) ++known.count;
    return;
  }
  if (std::ranges::count(_problems, problem.kind, &Problem::kind) < kMostProblemsOfAKind) {
    _problems.push_back(std::move(problem));
  }
}

void Verdict::warn(const std::string& message) {
  if (keepWarning(message)) _output(LogLevel::Warning, message);
}

void Verdict::warnOfUnknownVersion(const std::string& version) {
  if (_application.game().profile.generation != BuildProfile::Generation::Creator3) return;
  if (compareVersions(version, BuildProfile::kNewestKnownVersion) <= 0) return;
  warn(concat("Creator ", version, " is newer than ", BuildProfile::kNewestKnownVersion,
              ", the last version that jsb knows, so it may use native members that jsb lacks"));
}

bool Verdict::keepWarning(const std::string& message) {
  const std::string kept = shortened(message);
  const std::lock_guard lock(_mutex);
  if (_knownWarnings.contains(kept)) return false;
  if (_warnings.size() < kMostWarnings) _warnings.push_back(*_knownWarnings.insert(kept).first);
  return true;
}

bool Verdict::isLaunching() const {
  const std::uint64_t patience = _hasBootFailed ? kTicksToLaunchAfterFailure : kTicksToLaunch;
  return _application.isCreatorBuild() && _launchStart && _application.progress().ticks - *_launchStart < patience;
}

std::optional<Problem> Verdict::endLaunch() {
  const std::optional<std::uint64_t> start = std::exchange(_launchStart, std::nullopt);
  if (!start || !_application.isCreatorBuild()) return std::nullopt;
  Problem problem{Kind::NoScene, describeMissingScene(_application.progress().ticks - *start)};
  return forgive(problem, problem.message) ? std::nullopt : std::optional(std::move(problem));
}

std::string Verdict::describeMissingScene(std::uint64_t ticks) const {
  const Progress& progress = _application.progress();
  const BuildProfile& profile = _application.game().profile;
  std::string message = concat("no scene was running ", countOf(ticks, "tick"), " after the ",
                               progress.restarts > 0 ? "restart" : "boot");
  if (progress.boot.hasEngine) return message;
  message += ", because the engine never loaded";
  if (profile.engineBundle.empty()) return message;
  return concat(message, ", though the package has ", profile.engineBundle);
}

void Verdict::noteUnplayed(const std::string& cause) {
  if (!hasFailed()) keep({Kind::Unplayed, cause});
}

void Verdict::judgeEnding(Pausing pausing, const std::string& expectedScene) {
  const Progress& progress = _application.progress();
  const HostLink& link = _application.phone().link;
  // A game that has shown a scene and has just asked to restart owes no other.
  const bool isRestarting = progress.launchScene && link.wantsRestart;
  if (std::optional<Problem> problem = endLaunch(); problem && !isRestarting) add(std::move(*problem));

  const Progress::Boot& boot = progress.boot;
  if (boot.hasHadScene && !boot.hasHadActiveNode && !isRestarting) {
    add({Kind::NoActiveNode, concat("the scene \"", progress.scene.value_or(""), "\" ran with no active node")});
  }
  const bool isFrozen = boot.stalledTicks >= (boot.hasAdvanced ? kTicksThatMakeAFreeze : kTicksToFirstFrame);
  if (isFrozen && !link.wantsClose && !isRestarting) {
    const std::string message = concat("the frames froze: the engine's count stood at ", boot.engineFrames,
                                       " for the last ", countOf(boot.stalledTicks, "tick"));
    // Creator calls a timer that has thrown again in each tick, ahead of the frame. That is one fault, not two.
    if (_tickOfForgivenThrow == progress.ticks) {
      warn(message + ", since an ignored error is thrown in each of them");
    } else {
      pausing == Pausing::Fails ? add({Kind::FrozenFrames, message}) : warn(message);
    }
  }

  if (!expectedScene.empty() && !progress.scenes.contains(expectedScene)) {
    add({Kind::MissedScene,
         concat(
             "the scene \"", expectedScene, "\" was never reached; ",
             progress.scenes.empty() ? "no scene ran" : "the game showed only " + boost::join(progress.scenes, ", "))});
  }
}

bool Verdict::counts(const Problem& problem) const {
  return !needsCreator(problem.kind) || _application.isCreatorBuild();
}

std::vector<Problem> Verdict::problems() const {
  const std::lock_guard lock(_mutex);
  std::vector<Problem> counted;
  std::ranges::copy_if(_problems, std::back_inserter(counted), std::bind_front(&Verdict::counts, this));
  return counted;
}

std::vector<Problem> Verdict::takeProblems() {
  _lastUncaught.clear();
  const std::lock_guard lock(_mutex);
  std::vector<Problem> taken;
  for (Problem& problem : std::exchange(_problems, {}))
    (counts(problem) ? taken : _problems).push_back(std::move(problem));
  return taken;
}

std::vector<std::string> Verdict::warnings() const {
  const std::lock_guard lock(_mutex);
  std::vector<std::string> all = _warnings;
  for (const Problem& problem : _problems) {
    if (problem.kind == Kind::LoggedError && !counts(problem)) all.push_back(problem.message);
  }
  return all;
}

}  // namespace jsb
