#include "runtime/update/AssetFetcher.h"

#include <jsb/Log.h>

#include "runtime/base/Text.h"
#include "runtime/files/Disk.h"
#include "runtime/jsc/Jsc.h"
#include "runtime/net/DownloadPaths.h"
#include "runtime/net/FileDownload.h"
#include "runtime/update/Digest.h"
#include "runtime/update/Install.h"
#include "runtime/update/Unzip.h"

namespace jsb {

/// One asset on its way. It holds no script value, so workers may use it.
struct AssetFetcher::Item {
  std::string name;
  Asset asset;
  std::string readyPath;
  std::string scriptKey;
  std::uint64_t bytes = 0;
  DigestMatch digest = DigestMatch::NotADigest;
  bool unzipped = false;

  std::string downloadPath() const { return readyPath + ".new"; }
  std::string unzipPath() const { return readyPath + ".unzipped"; }

  /// A script under another key would stop the game at its next start, so it stops the update instead.
  void accept(const std::string& path) const {
    for (const auto& [storedPath, source] : filesOfAsset(asset, path)) {
      if (storedPath.ends_with(".jsc")) decodeJsc(storedPath, readFile(source), scriptKey);
    }
    disk::rename(path, readyPath);
  }

  void unzip(const std::stop_token& stop) {
    try {
      removeIfPresent(unzipPath());
      unzipInto(downloadPath(), unzipPath(), stop);
    } catch (const Error& error) {
      std::string cause = error.what();
      if (const auto at = cause.find(downloadPath()); at != std::string::npos) {
        cause.replace(at, downloadPath().size(), asset.path);
      }
      throw Error(concat(asset.path, ": cannot unzip: ", cause));
    }
    unzipped = true;
    removeIfPresent(downloadPath());
    accept(unzipPath());
  }
};

AssetFetcher::AssetFetcher(FileUtils& files, Transfers& transfers, const Workspace& workspace, std::string scriptKey,
                           VerifyCallback verify, Listener listener)
    : _files(files),
      _transfers(transfers),
      _workspace(workspace),
      _scriptKey(std::move(scriptKey)),
      _verify(std::move(verify)),
      _listener(std::move(listener)) {}

void AssetFetcher::fetch(const std::string& packageUrl, const std::string& name, const Asset& asset) {
  const auto item = std::make_shared<Item>(Item{name, asset, _workspace.readyPath(name, asset), _scriptKey});
  const auto download = [item, &workspace = _workspace, checksDigest = !_verify, &network = _transfers.network()](
                            const Request& request, const std::stop_token& stop) {
    workspace.visiblePath(item->asset);  // Refuses a bad path before anything is asked for.
    item->bytes = downloadFile(network, request, {item->downloadPath(), item->readyPath + ".part", false}, stop).total;
    if (checksDigest) item->digest = checkDigest(item->asset, item->downloadPath());
  };
  _transfers.start({.url = concat(packageUrl, encodeUrlPath(asset.path), "?md5=", encodeUrlPath(asset.md5))}, download,
                   [self = shared_from_this(), item](const TransferError* error) {
                     error != nullptr ? self->settle(*item, error) : self->onDownloaded(item);
                   });
}

void AssetFetcher::onDownloaded(const std::shared_ptr<Item>& item) {
  if (item->digest == DigestMatch::Latin1 && !std::exchange(_warnedOfLatin1, true)) {
    logWarning(describeLatin1Digest(item->asset));
  }
  _listener.onDownloaded(item->name, item->bytes);
  try {
    if (_verify && !_cancelled) askVerifyCallback(*item);
    if (_cancelled) return;
    if (item->asset.compressed) return unzip(item);
    item->accept(item->downloadPath());
  } catch (const Error& error) {
    const TransferError failure(TransferError::Kind::File, error.what());
    return settle(*item, &failure);
  }
  settle(*item, nullptr);
}

void AssetFetcher::askVerifyCallback(const Item& item) {
  const std::string path = _workspace.visiblePath(item.asset);
  createParentFolders(path);
  disk::rename(item.downloadPath(), path);
  _files.purgeCachedEntries();
  if (!_verify(path, item.asset)) {
    removeIfPresent(path);
    throw Error(item.asset.path + ": the verify callback refused it");
  }
  disk::rename(path, item.downloadPath());
}

void AssetFetcher::unzip(const std::shared_ptr<Item>& item) {
  _transfers.start(
      {}, [item](const Request&, const std::stop_token& stop) { item->unzip(stop); },
      [self = shared_from_this(), item](const TransferError* error) {
        self->settle(*item, error, error != nullptr && !item->unzipped);
      });
}

void AssetFetcher::settle(const Item& item, const TransferError* error, bool isBadZip) {
  if (_verify) _files.purgeCachedEntries();
  if (!_cancelled) _listener.onSettled(item.name, error, isBadZip);
}

}  // namespace jsb
