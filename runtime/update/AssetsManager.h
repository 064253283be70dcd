#pragma once

#include <jsb/EventLoop.h>
#include <jsb/FileUtils.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "runtime/net/Transfers.h"
#include "runtime/update/AssetFetcher.h"
#include "runtime/update/Install.h"

namespace jsb {

/// What an update runs on. All of it outlives the managers.
struct UpdateServices {
  FileUtils& files;
  Network& network;
  EventLoop& loop;
  /// The key that the update's `.jsc` files must open under.
  std::string scriptKey;
  /// Whether the storage folder is deleted when the process ends, so that flushing it would keep nothing.
  bool isStorageTemporary = false;
};

/// Cocos' hot-update manager, with its states and events. It belongs to the script thread, must be owned by a
/// shared_ptr, and stays alive while it has work under way. No call throws: a failure is an event.
class AssetsManager : public std::enable_shared_from_this<AssetsManager> {
 public:
  /// Scripts know these, and the event codes, by number.
  enum class State {
    Uninited = 0,
    Unchecked = 1,
    DownloadingVersion = 3,
    DownloadingManifest = 6,
    NeedUpdate = 8,
    ReadyToUpdate = 9,
    Updating = 10,
    UpToDate = 12,
    FailToUpdate = 13
  };

  enum class EventCode {
    ErrorNoLocalManifest,
    ErrorDownloadManifest,
    ErrorParseManifest,
    NewVersionFound,
    AlreadyUpToDate,
    UpdateProgression,
    AssetUpdated,
    ErrorUpdating,
    UpdateFinished,
    UpdateFailed,
    ErrorDecompress
  };

  struct Event {
    EventCode code;
    std::string assetId = {};
    std::string message = {};
    int errorCode = 0;
    int internalCode = 0;
  };

  /// Of the assets that the present attempt has to fetch.
  struct Progress {
    std::uint64_t totalBytes = 0;
    std::uint64_t downloadedBytes = 0;
    std::size_t totalFiles = 0;
    std::size_t settledFiles = 0;  ///< Failed ones too
    std::size_t failedFiles = 0;
  };

  using EventCallback = std::function<void(const Event&)>;
  /// Negative if `local` is older than `other`.
  using VersionCompare = std::function<int(const std::string& local, const std::string& other)>;
  using ManifestPtr = std::shared_ptr<Manifest>;

  AssetsManager(UpdateServices services, const std::string& storagePath);

  void setEventCallback(EventCallback callback) { _onEvent = std::move(callback); }
  /// Empty for compareVersions().
  void setVersionCompareHandle(VersionCompare compare) { _compare = std::move(compare); }
  /// It replaces the check of digests, from the next attempt on.
  void setVerifyCallback(VerifyCallback verify) { _verify = std::move(verify); }
  void setMaxConcurrentTask(std::size_t count) { _transfers.setMaxAtOnce(count); }
  std::size_t getMaxConcurrentTask() const { return _transfers.maxAtOnce(); }

  /// Only while Uninited. The installed manifest is used in place of the packaged one, unless that is newer: then the
  /// storage folder is emptied.
  bool loadLocalManifest(const std::string& path);
  bool loadLocalManifest(ManifestPtr packaged, const std::string& storagePath);
  /// Only while Unchecked. Stands in for the download of the remote manifest.
  bool loadRemoteManifest(ManifestPtr remote);

  /// These two are ignored while either is running.
  void checkUpdate() { begin(Goal::Check); }
  void update() { begin(Goal::Install); }
  void prepareUpdate();
  void downloadFailedAssets();
  /// Stops at once and sends no more events. A later update() carries on from there.
  void cancelUpdate();

  State getState() const { return _state; }
  const std::string& getStoragePath() const { return _storagePath; }
  /// Never null.
  const ManifestPtr& getLocalManifest() const { return _local; }
  /// Null before it is fetched and after it is installed.
  const ManifestPtr& getRemoteManifest() const { return _remote; }
  bool isResuming() const { return _resuming; }
  const Progress& progress() const { return _progress; }
  /// The files that this manager's update put in storage, in order.
  const std::vector<std::string>& installedPaths() const { return _installedPaths; }

 private:
  enum class Goal { None, Check, Install };

  void setStoragePath(const std::string& path);
  /// Both give nothing if the game's callback cancelled or started other work, so that the caller must stop.
  ManifestPtr chooseLocalManifest(ManifestPtr packaged);
  std::optional<int> compare(const Manifest& local, const Manifest& other) const;

  void begin(Goal goal);
  void fetchManifest(State state, const std::string& url, const std::string& id);
  void onVersionFetched(const std::optional<Manifest>& version);
  void onRemoteFetched(ManifestPtr remote);
  void reportUpToDate();
  std::vector<std::string> openWorkspace();

  void startDownloads();
  void onDownloaded(const std::string& name, std::uint64_t bytes);
  void onSettled(const std::string& name, const TransferError* error, bool isBadZip);
  void finish();

  /// Returns false if the callback cancelled or restarted the work, so that the caller must stop.
  bool notify(const Event& event);
  /// Stops the work under way and lets go of the workspace.
  void endAttempt(State state);
  /// Ends the attempt, then tells the game.
  void conclude(State state, const Event& event);
  /// Unless the attempt ends first.
  void onLaterTick(const std::function<void()>& action);

  UpdateServices _services;
  std::string _storagePath;
  State _state = State::Uninited;
  Goal _goal = Goal::None;
  std::uint64_t _attempt = 0;
  int _nestedEvents = 0;
  EventCallback _onEvent;
  VersionCompare _compare;
  VerifyCallback _verify;
  ManifestPtr _local = std::make_shared<Manifest>();
  ManifestPtr _remote;
  /// The storage folder's manifest as we last saw it, to notice another updater.
  std::string _installedDigest;
  bool _resuming = false;
  Progress _progress;
  std::vector<std::string> _installedPaths;
  std::optional<UpdatePlan> _plan;
  std::unique_ptr<Workspace> _workspace;  ///< Held only while Updating
  std::weak_ptr<AssetFetcher> _fetcher;
  Transfers _transfers;  ///< Last, so that its workers end before what they use
};

}  // namespace jsb
