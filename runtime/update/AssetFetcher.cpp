#include "runtime/update/AssetFetcher.h"

#include <fcntl.h>
#include <jsb/Log.h>

#include "runtime/base/Text.h"
#include "runtime/files/Limits.h"
#include "runtime/files/Path.h"
#include "runtime/jsc/Jsc.h"
#include "runtime/net/FileDownload.h"
#include "runtime/update/Digest.h"
#include "runtime/update/Install.h"
#include "runtime/update/Unzip.h"

namespace jsb {

/// One asset on its way. It holds no script value, so workers may use it.
struct AssetFetcher::Item {
  const PinnedFolder& folder;
  std::string name;
  Asset asset;
  std::string scriptKey;
  std::string readyName = Workspace::readyName(name, asset);
  std::uint64_t bytes = 0;
  DigestMatch digest = DigestMatch::NotADigest;
  bool unzipped = false;

  std::string downloadName() const { return readyName + ".part"; }

  void download(Network& network, const Request& request, bool checksDigest, const std::stop_token& stop) {
    Workspace::visibleName(asset);  // Refuses a bad path before anything is asked for.
    const DownloadedFile download = downloadFile(network, request, folder, downloadName(), stop);
    bytes = download.bytes.total;
    if (checksDigest) digest = checkDigest(asset, download.file);
  }

  /// A script under another key would stop the game at its next start, so it stops the update instead.
  void accept(const std::string& gatheredName) const {
    for (const auto& [path, source] : filesOfAsset(asset, folder, gatheredName)) {
      if (path.ends_with(".jsc")) decodeJsc(path, folder.open(source, O_RDONLY).read(kMaxFileSize), scriptKey);
    }
    folder.rename(gatheredName, folder, readyName);
  }

  void unzip(const std::stop_token& stop) {
    const std::string unzipName = readyName + ".unzipped";
    try {
      folder.remove(unzipName);
      unzipInto(folder.open(downloadName(), O_RDONLY).release(), asset.path, folder.createFolder(unzipName), stop);
    } catch (const Error& error) {
      throw Error(concat(asset.path, ": cannot unzip: ", error.what()));
    }
    unzipped = true;
    folder.remove(downloadName());
    accept(unzipName);
  }
};

AssetFetcher::AssetFetcher(Transfers& transfers, const Workspace& workspace, std::string scriptKey,
                           VerifyCallback verify, Listener listener)
    : _transfers(transfers),
      _workspace(workspace),
      _scriptKey(std::move(scriptKey)),
      _verify(std::move(verify)),
      _listener(std::move(listener)) {}

void AssetFetcher::fetch(const std::string& packageUrl, const std::string& name, const Asset& asset) {
  const auto item = std::make_shared<Item>(Item{_workspace.gathered(), name, asset, _scriptKey});
  const auto download = [item, checksDigest = !_verify, &network = _transfers.network()](const Request& request,
                                                                                         const std::stop_token& stop) {
    item->download(network, request, checksDigest, stop);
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
    item->accept(item->downloadName());
  } catch (const Error& error) {
    const TransferError failure(TransferError::Kind::File, error.what());
    return settle(*item, &failure);
  }
  settle(*item, nullptr);
}

void AssetFetcher::askVerifyCallback(const Item& item) {
  const std::string visibleName = Workspace::visibleName(item.asset);
  const std::string_view name = paths::baseNameOf(visibleName);
  const PinnedFolder shown = _workspace.folder().createFolder(paths::folderOf(visibleName));
  item.folder.rename(item.downloadName(), shown, name);
  _workspace.publish();
  const bool isAccepted = _verify(shown.pathOf(name), item.asset);
  if (_cancelled) return;  // The workspace has gone.
  if (!isAccepted) {
    shown.remove(name);
    throw Error(item.asset.path + ": the verify callback refused it");
  }
  if (shown.kind(name) != PinnedFolder::Kind::File) {
    throw Error(item.asset.path + ": the verify callback moved or removed it");
  }
  shown.rename(name, item.folder, item.downloadName());
}

void AssetFetcher::unzip(const std::shared_ptr<Item>& item) {
  _transfers.start(
      {}, [item](const Request&, const std::stop_token& stop) { item->unzip(stop); },
      [self = shared_from_this(), item](const TransferError* error) {
        self->settle(*item, error, error != nullptr && !item->unzipped);
      });
}

void AssetFetcher::settle(const Item& item, const TransferError* error, bool isBadZip) {
  if (_cancelled) return;
  if (_verify) _workspace.publish();
  _listener.onSettled(item.name, error, isBadZip);
}

}  // namespace jsb
