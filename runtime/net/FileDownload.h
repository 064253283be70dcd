#pragma once

#include <stop_token>
#include <string>

#include "runtime/net/Network.h"
#include "runtime/net/PinnedFolder.h"

namespace jsb {

/// Added to a partial file's name, for the file that says which version of which URL it is the start of.
inline const std::string kTagSuffix = ".tag";

struct DownloadedBytes {
  std::uint64_t received = 0;  ///< By this attempt
  std::uint64_t total = 0;
};

struct DownloadedFile {
  RegularFile file;  ///< Locked for as long as it is open, and not flushed
  DownloadedBytes bytes;
};

/// Downloads into the partial file `name`, which the caller then renames. Blocks, and throws jsb::Error.
///
/// What an earlier attempt left there is continued only if it came from the same URL, and the server names the same
/// version by an ETag or a date. Otherwise the file is fetched from its start.
DownloadedFile downloadFile(Network& network, const Request& request, const PinnedFolder& folder,
                            const std::string& name, const std::stop_token& stop);

}  // namespace jsb
