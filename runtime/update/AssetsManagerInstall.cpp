// Fetching and installing an update that AssetsManager.cpp has found.

#include <future>

#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"
#include "runtime/update/AssetsManager.h"
#include "runtime/update/Digest.h"
#include "runtime/update/LocalManifest.h"

namespace jsb {
namespace {

int wholePercent(const AssetsManager::Progress& progress) {
  const auto total = static_cast<double>(std::max(progress.totalBytes, progress.downloadedBytes));
  return total == 0 ? 0 : static_cast<int>(100 * static_cast<double>(progress.downloadedBytes) / total);
}

void waitForSubmittedWork(TaskQueue& tasks) {
  const auto reached = std::make_shared<std::promise<void>>();
  const std::future<void> future = reached->get_future();
  tasks.submit([reached] { reached->set_value(); }, nullptr);
  future.wait();
}

}  // namespace

/// Returns the names of the assets that are still to be fetched.
std::vector<std::string> AssetsManager::openWorkspace() {
  UpdatePlan& plan = _plan.emplace(*_local, *_remote);
  _workspace = std::make_unique<Workspace>(_services.files, _storagePath);
  plan.wantUncoveredZips(_workspace->storage());
  const bool resumes = _workspace->gather(plan.to);
  if (_state == State::NeedUpdate) _resuming = resumes;
  _progress = {};
  std::vector<std::string> missing;
  for (const std::string& name : plan.wanted) {
    const Asset& asset = plan.to.assets.at(name);
    if (resumes && _workspace->isReady(name, asset)) continue;
    _progress.totalBytes += asset.size;
    missing.push_back(name);
  }
  _progress.totalFiles = missing.size();
  return missing;
}

void AssetsManager::prepareUpdate() {
  if (_state != State::NeedUpdate) return;
  if (const auto failure = failureOf<std::exception>([&] { openWorkspace(); })) {
    return conclude(State::Unchecked, {EventCode::ErrorDownloadManifest, "", *failure});
  }
  _workspace = nullptr;
  _state = State::ReadyToUpdate;
}

void AssetsManager::downloadFailedAssets() {
  if (_state == State::FailToUpdate) update();
}

void AssetsManager::startDownloads() {
  std::vector<std::string> missing;
  if (const auto failure = failureOf<std::exception>([&] { missing = openWorkspace(); })) {
    return conclude(State::FailToUpdate, {EventCode::UpdateFailed, "", *failure});
  }
  _state = State::Updating;
  const auto self = shared_from_this();
  const auto fetcher =
      std::make_shared<AssetFetcher>(_transfers, *_workspace, _services.scriptKey, _verify,
                                     AssetFetcher::Listener{std::bind_front(&AssetsManager::onDownloaded, self),
                                                            std::bind_front(&AssetsManager::onSettled, self)});
  _fetcher = fetcher;
  for (const std::string& name : missing) fetcher->fetch(_plan->to.packageUrl, name, _plan->to.assets.at(name));
  if (missing.empty()) onLaterTick([self] { self->finish(); });
  notify({EventCode::UpdateProgression, "", concat("Fetching ", countOf(missing.size(), "file"))});
}

void AssetsManager::onDownloaded(const std::string& name, std::uint64_t bytes) {
  const int earlier = wholePercent(_progress);
  if (_plan->to.assets.at(name).size == 0) _progress.totalBytes += bytes;
  _progress.downloadedBytes += bytes;
  if (wholePercent(_progress) != earlier) notify({EventCode::UpdateProgression, name});
}

void AssetsManager::onSettled(const std::string& name, const TransferError* error, bool isBadZip) {
  ++_progress.settledFiles;
  if (error == nullptr) {
    if (!notify({EventCode::UpdateProgression}) || !notify({EventCode::AssetUpdated, name})) return;
  } else {
    ++_progress.failedFiles;
    if (isBadZip && !notify({EventCode::ErrorDecompress, name, error->what()})) return;
    if (!notify({EventCode::ErrorUpdating, name, error->what(), error->downloaderCode(), error->code()})) return;
  }
  if (_progress.settledFiles == _progress.totalFiles) finish();
}

void AssetsManager::finish() {
  try {
    if (_progress.failedFiles > 0) throw Error(countOf(_progress.failedFiles, "file") + " failed");
    // A game's write that reached the old storage folder after its files were carried over would be lost.
    waitForSubmittedWork(*_services.loop.tasks());
    // The assets were chosen against the version that we saw there.
    if (md5Of(installedManifestText(_workspace->storage())) != _installedDigest) {
      throw Error(_storagePath + " was changed by something else during the update; load the local manifest again");
    }
    std::vector<std::string> newPaths = buildNextVersion(*_plan, *_workspace);
    if (!_services.isStorageTemporary) _workspace->flush();
    _workspace->exchange();
    _installedPaths = std::move(newPaths);
  } catch (const std::exception& error) {
    return conclude(State::FailToUpdate, {EventCode::UpdateFailed, "", error.what()});
  }
  _workspace->remove();
  _local = std::make_shared<Manifest>(std::move(_plan->to));
  _local->root = _storagePath;
  _installedDigest = md5Of(_local->text);
  _remote = nullptr;
  _plan.reset();
  prependSearchPaths(_services.files, *_local);
  conclude(State::UpToDate, {EventCode::UpdateFinished});
}

}  // namespace jsb
