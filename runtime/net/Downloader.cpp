#include "runtime/net/Downloader.h"

#include "runtime/net/DownloadPaths.h"

namespace jsb {

Downloader::Downloader(FileUtils& files, Network& network, EventLoop& loop, DownloaderHints hints)
    : _files(files), _hints(std::move(hints)), _transfers(network, loop, _hints.maxTasks) {}

void Downloader::download(Request request, const std::string& path, Done done) {
  const auto bytes = std::make_shared<DownloadedBytes>();
  DownloadTarget target;
  Transfers::Work work;
  try {
    target = claim(request.url, path);
    work = [this, target, bytes](const Request& request, const std::stop_token& stop) {
      writableDiskPath(_files, target.partialPath);  // The script may have moved a link into the path since.
      *bytes = downloadFile(_transfers.network(), request, target, stop);
    };
  } catch (const TransferError& refusal) {
    work = [refusal](const Request&, const std::stop_token&) { throw TransferError(refusal); };
  }
  request.connectTimeout = _hints.connectTimeout;
  _transfers.start(std::move(request), std::move(work),
                   [self = shared_from_this(), target, bytes, done = std::move(done)](const TransferError* error) {
                     self->_claimedPaths.erase(target.path);
                     self->_files.purgeCachedEntries();
                     done(error, *bytes);
                   });
}

DownloadTarget Downloader::claim(const std::string& url, const std::string& path) {
  using Kind = TransferError::Kind;
  if (url.empty() || path.empty()) throw TransferError(Kind::BadRequest, "a download needs a URL and a path");
  DownloadTarget target;
  target.path = writableDiskPath(_files, path);
  target.partialPath = writableDiskPath(_files, target.path + _hints.partialSuffix);
  // With no suffix, the old file would pass for the start of the new one.
  if (target.partialPath == target.path) target.partialPath += DownloaderHints().partialSuffix;
  if (!_claimedPaths.insert(target.path).second) {
    throw TransferError(Kind::File, path + " is in use by another download");
  }
  return target;
}

}  // namespace jsb
