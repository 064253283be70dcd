#pragma once

#include <jsb/FileUtils.h>

#include <map>
#include <memory>
#include <string>

#include "runtime/files/disk/DiskChange.h"
#include "runtime/net/FileDownload.h"
#include "runtime/net/Transfers.h"

namespace jsb {

struct DownloaderHints {
  std::size_t maxTasks = 6;
  std::chrono::milliseconds connectTimeout = std::chrono::seconds(45);
  std::string partialSuffix = ".tmp";
};

/// What jsb.Downloader does: URLs into files that the access policy allows. It stays alive while it has tasks.
class Downloader : public std::enable_shared_from_this<Downloader> {
 public:
  /// `error` is null for a success.
  using Done = std::function<void(const TransferError* error, DownloadedBytes bytes)>;

  Downloader(FileUtils& files, Network& network, EventLoop& loop, DownloaderHints hints = {});

  /// Calls `done` on a later tick, whatever goes wrong.
  void download(Request request, const std::string& path, Done done);
  /// Abandons the download to `path`, whose `done` is then never called. False if none is under way.
  bool abort(const std::string& path);

 private:
  /// Real paths. The bytes gather in the second, which then replaces the first in one step.
  struct Target {
    std::string path;
    std::string partialPath;
    Flush flush = Flush::Yes;

    DownloadedBytes fetch(Network& network, const Request& request, const std::stop_token& stop) const;
  };

  struct Claim {
    DiskChange change;
    /// As it was asked for.
    std::string path;
    std::stop_source stop = {};
    /// Held while the bytes are being fetched.
    std::shared_ptr<std::mutex> busy = std::make_shared<std::mutex>();
  };

  /// Throws TransferError.
  Target claim(const std::string& url, const std::string& path);

  FileUtils& _files;
  DownloaderHints _hints;
  /// The files under way, by real path.
  std::map<std::string, Claim> _claims;
  Transfers _transfers;  ///< Last, so that its workers end before the claims do.
};

}  // namespace jsb
