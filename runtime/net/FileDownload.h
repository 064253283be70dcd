#pragma once

#include <stop_token>
#include <string>

#include "runtime/net/Network.h"

namespace jsb {

struct DownloadTarget {
  std::string path;
  /// Where the bytes gather until they are complete. What an earlier attempt left here is continued.
  std::string partialPath;
  /// Off for a caller that flushes many files at once.
  bool flushes = true;
};

struct DownloadedBytes {
  std::uint64_t received = 0;  ///< By this attempt
  std::uint64_t total = 0;
};

/// Downloads to a file, which is replaced in one step or not at all. Blocks, and throws jsb::Error.
///
/// The server's ETag or date is kept beside the partial file and sent as If-Range, so a file that has changed on the
/// server since is fetched from its start.
DownloadedBytes downloadFile(Network& network, Request request, const DownloadTarget& target,
                             const std::stop_token& stop);

}  // namespace jsb
