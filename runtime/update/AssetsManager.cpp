// Finding out whether there is an update. AssetsManagerInstall.cpp fetches and installs it.

#include "runtime/update/AssetsManager.h"

#include <jsb/Log.h>

#include "runtime/base/Attempt.h"
#include "runtime/base/Override.h"
#include "runtime/files/Path.h"
#include "runtime/update/Digest.h"
#include "runtime/update/LocalManifest.h"

namespace jsb {
namespace {

constexpr std::size_t kDefaultConcurrentTasks = 32;
constexpr int kMostNestedEvents = 8;

struct FetchedManifest {
  bool arrived = false;
  std::optional<Manifest> manifest;
};

}  // namespace

AssetsManager::AssetsManager(UpdateServices services, const std::string& storagePath)
    : _services(std::move(services)), _transfers(_services.network, _services.loop, kDefaultConcurrentTasks) {
  setStoragePath(storagePath);
}

void AssetsManager::setStoragePath(const std::string& path) {
  if (path.empty()) return;
  _storagePath = paths::asFolder(path);
  try {
    const StorageFolder created(_services.files, _storagePath);
  } catch (const TransferError& refusal) {
    _services.network.explainRefusal(refusal);
  } catch (const Error& error) {
    logWarning(error.what());
  }
}

bool AssetsManager::loadLocalManifest(const std::string& path) {
  if (_state != State::Uninited) return false;
  ManifestPtr packaged;
  const auto read = [&] {
    packaged = std::make_shared<Manifest>(readPackagedManifest(_services.files, path, _storagePath));
  };
  if (const auto failure = failureOf(read)) {
    logWarning(*failure);
    conclude(State::Uninited, {EventCode::ErrorNoLocalManifest, "", *failure});
    return false;
  }
  return loadLocalManifest(packaged, "");
}

bool AssetsManager::loadLocalManifest(ManifestPtr packaged, const std::string& storagePath) {
  if (_state != State::Uninited) return false;
  try {
    if (!packaged->loaded) throw Error("the local manifest is not loaded");
    setStoragePath(storagePath);
    ManifestPtr chosen = chooseLocalManifest(std::move(packaged));
    if (!chosen) return false;
    _local = std::move(chosen);
  } catch (const std::exception& error) {
    logWarning(error.what());
    conclude(State::Uninited, {EventCode::ErrorNoLocalManifest, "", error.what()});
    return false;
  }
  prependSearchPaths(_services.files, *_local);
  _state = State::Unchecked;
  return true;
}

AssetsManager::ManifestPtr AssetsManager::chooseLocalManifest(ManifestPtr packaged) {
  _installedDigest = md5Of("");
  const std::string path = _storagePath + kProjectManifest;
  if (!paths::isAbsolute(path) ? _storagePath.empty() : !_services.files.isFileExist(path)) return packaged;
  const std::string text = installedManifestText(StorageFolder(_services.files, _storagePath));
  if (text.empty()) return packaged;
  try {
    auto installed = std::make_shared<Manifest>(Manifest::parse(text, _storagePath, path));
    const std::optional<int> order = compare(*packaged, *installed);
    if (!order) return nullptr;
    if (*order <= 0) {
      _installedDigest = md5Of(text);
      return installed;
    }
  } catch (const Error& error) {
    logWarning(error.what() + std::string("; dropping the update that it describes"));
  }
  Workspace(_services.files, _storagePath).dropInstalledVersion();
  return packaged;
}

std::optional<int> AssetsManager::compare(const Manifest& local, const Manifest& other) const {
  const std::pair before(_attempt, _state);
  const VersionCompare handle = _compare ? _compare : compareVersions;
  const int order = handle(local.version, other.version);
  const bool isUndisturbed = _state == State::Uninited || before == std::pair(_attempt, _state);
  return isUndisturbed ? std::optional(order) : std::nullopt;
}

bool AssetsManager::loadRemoteManifest(ManifestPtr remote) {
  if (_state == State::Uninited) conclude(_state, {EventCode::ErrorNoLocalManifest});
  if (_state != State::Unchecked) return false;
  if (!remote->loaded) {
    conclude(_state, {EventCode::ErrorParseManifest, "", "the remote manifest is not loaded"});
    return false;
  }
  const std::optional<int> order = compare(*_local, *remote);
  if (!order) return false;
  _remote = std::move(remote);
  *order < 0 ? conclude(State::NeedUpdate, {EventCode::NewVersionFound}) : reportUpToDate();
  return true;
}

void AssetsManager::begin(Goal goal) {
  if (_goal != Goal::None) return;
  if (_state == State::Uninited) return conclude(_state, {EventCode::ErrorNoLocalManifest});
  if (_state == State::UpToDate) return conclude(_state, {EventCode::AlreadyUpToDate});
  _goal = goal;
  if (_state == State::Unchecked || (_state == State::FailToUpdate && goal == Goal::Check)) {
    if (_local->remoteVersionUrl.empty()) return onVersionFetched(std::nullopt);
    return fetchManifest(State::DownloadingVersion, _local->remoteVersionUrl, "@version");
  }
  goal == Goal::Check ? conclude(_state, {EventCode::NewVersionFound}) : startDownloads();
}

void AssetsManager::fetchManifest(State state, const std::string& url, const std::string& id) {
  _state = state;
  const auto fetched = std::make_shared<FetchedManifest>();
  const auto work = [fetched, &network = _services.network, root = _storagePath](const Request& request,
                                                                                 const std::stop_token& stop) {
    Response response = network.fetch(request, kMaxManifestBytes, stop);
    checkStatus(response.head, request);
    fetched->arrived = true;
    fetched->manifest = Manifest::parse(std::move(response.body), root, request.url);
  };
  _transfers.start({.url = url}, work, [this, self = shared_from_this(), fetched, id](const TransferError* error) {
    if (fetched->arrived && !notify({EventCode::UpdateProgression, id})) return;
    if (_state == State::DownloadingVersion) return onVersionFetched(fetched->manifest);
    if (error == nullptr) return onRemoteFetched(std::make_shared<Manifest>(std::move(*fetched->manifest)));
    if (fetched->arrived) return conclude(State::Unchecked, {EventCode::ErrorParseManifest, "", error->what()});
    conclude(State::Unchecked,
             {EventCode::ErrorDownloadManifest, id, error->what(), error->downloaderCode(), error->code()});
  });
}

void AssetsManager::onVersionFetched(const std::optional<Manifest>& version) {
  const std::optional<int> order = version ? compare(*_local, *version) : -1;
  if (!order) return;
  if (version && *order >= 0) {
    _remote = std::make_shared<Manifest>(*version);
    return reportUpToDate();
  }
  if (!_local->remoteManifestUrl.empty()) {
    return fetchManifest(State::DownloadingManifest, _local->remoteManifestUrl, "@manifest");
  }
  conclude(State::Unchecked, {EventCode::ErrorDownloadManifest, "", "the local manifest has no remoteManifestUrl"});
}

void AssetsManager::onRemoteFetched(ManifestPtr remote) {
  const std::optional<int> order = compare(*_local, *remote);
  if (!order) return;
  _remote = std::move(remote);
  if (*order >= 0) return reportUpToDate();
  _state = State::NeedUpdate;
  if (_goal == Goal::Install) {
    const std::uint64_t attempt = _attempt;
    startDownloads();
    if (attempt == _attempt) notify({EventCode::NewVersionFound});
    return;
  }
  prepareUpdate();
  if (_state == State::ReadyToUpdate) conclude(_state, {EventCode::NewVersionFound});
}

void AssetsManager::reportUpToDate() {
  // The folder stays if another updater has it, or the policy forbids its removal.
  failureOf<std::exception>([&] { Workspace(_services.files, _storagePath).remove(); });
  conclude(State::UpToDate, {EventCode::AlreadyUpToDate});
}

void AssetsManager::cancelUpdate() {
  if (_goal != Goal::None) endAttempt(_state == State::Updating ? State::ReadyToUpdate : State::Unchecked);
}

void AssetsManager::endAttempt(State state) {
  _state = state;
  _goal = Goal::None;
  ++_attempt;
  if (const auto fetcher = _fetcher.lock()) fetcher->cancel();
  _transfers.abandonAll();
  _workspace = nullptr;
}

bool AssetsManager::notify(const Event& event) {
  const std::uint64_t attempt = _attempt;
  // Copies, since the callback may replace itself or drop the last reference to us.
  const auto self = shared_from_this();
  const Override nested(_nestedEvents, _nestedEvents + 1);
  if (const EventCallback callback = _onEvent) callback(event);
  return attempt == _attempt;
}

void AssetsManager::conclude(State state, const Event& event) {
  endAttempt(state);
  if (_nestedEvents < kMostNestedEvents) return void(notify(event));
  // A game that answers each failure by trying again would otherwise overflow the stack.
  onLaterTick([self = shared_from_this(), event] { self->notify(event); });
}

void AssetsManager::onLaterTick(const std::function<void()>& action) {
  _transfers.start(
      {}, [](const Request&, const std::stop_token&) {}, [action](const TransferError*) { action(); });
}

}  // namespace jsb
