#include "runtime/net/Downloader.h"

#include <unistd.h>

#include <algorithm>

#include "runtime/base/Text.h"
#include "runtime/files/FileError.h"
#include "runtime/files/Path.h"
#include "runtime/net/WritablePath.h"

namespace jsb {

Downloader::Downloader(FileUtils& files, Network& network, EventLoop& loop, DownloaderHints hints)
    : _files(files), _hints(std::move(hints)), _transfers(network, loop, _hints.maxTasks) {}

void Downloader::download(Request request, const std::string& path, Done done) {
  const auto bytes = std::make_shared<DownloadedBytes>();
  Target target;
  Transfers::Work work;
  try {
    target = claim(request.url, path);
    work = [&network = _transfers.network(), target, bytes, busy = _claims.at(target.path).busy](
               const Request& request, const std::stop_token& stop) {
      const std::lock_guard lock(*busy);
      if (!stop.stop_requested()) *bytes = target.fetch(network, request, stop);
    };
  } catch (const TransferError& refusal) {
    work = [refusal](const Request&, const std::stop_token&) { throw TransferError(refusal); };
  }
  request.connectTimeout = _hints.connectTimeout;
  const std::stop_source stop =
      _transfers.start(std::move(request), std::move(work),
                       [self = shared_from_this(), target, bytes, done = std::move(done)](const TransferError* error) {
                         self->_claims.erase(target.path);
                         done(error, *bytes);
                       });
  if (!target.path.empty()) _claims.at(target.path).stop = stop;
}

bool Downloader::abort(const std::string& path) {
  const auto claim = std::ranges::find(_claims, path, [](const auto& entry) { return entry.second.path; });
  if (claim == _claims.end()) return false;
  claim->second.stop.request_stop();
  // The next download to the path must not meet this one in the partial file.
  const std::shared_ptr<std::mutex> busy = claim->second.busy;
  const std::lock_guard lock(*busy);
  _claims.erase(claim);
  return true;
}

Downloader::Target Downloader::claim(const std::string& url, const std::string& path) {
  using Kind = TransferError::Kind;
  if (url.empty() || path.empty()) throw TransferError(Kind::BadRequest, "a download needs a URL and a path");
  DiskChange change(_files);
  Target target;
  target.path = reachForTransfer(change, path);
  target.flush = change.flushFor(target.path);
  if (path.ends_with('/')) throw TransferError(Kind::File, concat("cannot write to '", path, "': it names a folder"));
  target.partialPath = reachForTransfer(change, target.path + _hints.partialSuffix);
  // With no suffix, the old file would be lost before the new one is whole.
  if (target.partialPath == target.path) {
    target.partialPath = reachForTransfer(change, target.path + DownloaderHints().partialSuffix);
  }
  reachForTransfer(change, target.partialPath + kTagSuffix);
  if (!_claims.try_emplace(target.path, Claim{std::move(change), path}).second) {
    throw TransferError(Kind::File, path + " is in use by another download");
  }
  return target;
}

/// Each step starts from the root, since an update may replace the folder meanwhile.
DownloadedBytes Downloader::Target::fetch(Network& network, const Request& request, const std::stop_token& stop) const {
  using Kind = PinnedFolder::Kind;
  const PinnedFolder& root = PinnedFolder::root();
  const Kind kind = root.createFolder(paths::folderOf(path)).kind(paths::baseNameOf(path));
  if (kind != Kind::Missing && kind != Kind::File) {
    throw Error(describeFailure("write", path, "it is not a regular file"));
  }
  const DownloadedFile download = downloadFile(network, request, root, partialPath, stop);
  if (flush == Flush::Yes && ::fdatasync(download.file.fd()) != 0) throwSystemError("write", path);
  root.rename(partialPath, root, path);
  return download.bytes;
}

}  // namespace jsb
