#include "runtime/net/ServedFolders.h"

#include <algorithm>
#include <fstream>

namespace jsb {
namespace fs = std::filesystem;
namespace {

/// The file that `rest` names below `root`, or nothing if there is none or it lies elsewhere.
std::optional<fs::path> findServedFile(const fs::path& root, const std::string& rest) {
  std::error_code error;
  const fs::path file = fs::canonical(root.native() + rest, error);
  if (error || rest.find('\0') != std::string::npos || !fs::is_regular_file(file, error) ||
      std::ranges::mismatch(root, file).in1 != root.end()) {
    return std::nullopt;
  }
  return file;
}

void sendServedFile(const fs::path& file, bool withBody, Receiver& receiver) {
  const ResponseHead head{200, "OK", {{"Content-Length", std::to_string(fs::file_size(file))}}};
  std::ifstream stream(file, std::ios::binary);
  if (stream && !(receiver.begin(head) && withBody)) {
    return;
  }
  std::string chunk(64UL * 1024, '\0');
  while (stream) {
    stream.read(chunk.data(), static_cast<std::streamsize>(chunk.size()));
    if (stream.gcount() > 0) {
      receiver.write({chunk.data(), static_cast<size_t>(stream.gcount())});
    }
  }
  if (stream.bad() || !stream.eof()) {
    throw TransferError(TransferError::Kind::Transport, file.native() + ": cannot read this served file");
  }
}

}  // namespace

void ServedFolders::add(const std::string& urlPrefix, const std::string& location) {
  const auto url = Url::parse(urlPrefix);
  if (!url) {
    throw Error("cannot serve '" + urlPrefix + "': it is not an HTTP or HTTPS URL");
  }
  std::error_code error;
  const fs::path root = fs::canonical(location, error);
  if (error) {
    throw Error("cannot serve " + location + ": " + error.message());
  }
  std::string prefix = decodeUrlPath(url->resource());
  prefix.erase(prefix.find_last_not_of('/') + 1);
  _locations[prefix] = root;
}

bool ServedFolders::answer(const Url& url, const Request& request, Receiver& receiver) const {
  const std::string resource = decodeUrlPath(url.resource());
  for (const auto& [prefix, root] : _locations) {
    if (resource != prefix && !resource.starts_with(prefix + "/")) {
      continue;
    }
    if (const auto file = findServedFile(root, resource.substr(prefix.size()))) {
      sendServedFile(*file, request.method != "HEAD", receiver);
    } else {
      receiver.begin({404, "Not Found", {{"Content-Length", "0"}}});
    }
    return true;
  }
  return false;
}

}  // namespace jsb
