#include "runtime/net/ServedFolders.h"

#include <fcntl.h>

#include <filesystem>

#include "runtime/files/Path.h"
#include "runtime/net/PinnedFolder.h"

namespace jsb {
namespace {

/// The real path of the file that `rest` names below `root`, or nothing if there is none or it lies elsewhere.
std::optional<std::string> findServedFile(const std::string& root, const std::string& rest) {
  std::error_code error;
  const std::filesystem::path file = std::filesystem::canonical(root + rest, error);
  if (error || rest.find('\0') != std::string::npos || !std::filesystem::is_regular_file(file, error) ||
      !paths::isWithin(file.native(), root)) {
    return std::nullopt;
  }
  return file;
}

RegularFile openServedFile(const std::string& realPath) {
  try {
    return PinnedFolder::root().open(realPath, O_RDONLY);
  } catch (const Error& error) {
    throw TransferError(TransferError::Kind::Transport, error.what());
  }
}

void sendServedFile(const RegularFile& file, bool withBody, Receiver& receiver) {
  if (receiver.begin({200, "OK", {{"Content-Length", std::to_string(file.size())}}}) && withBody) {
    file.readInChunks([&](std::string_view chunk) { receiver.write(chunk); });
  }
}

}  // namespace

void ServedFolders::add(const std::string& urlPrefix, const std::string& location) {
  const auto url = Url::parse(urlPrefix);
  if (!url) {
    throw Error("cannot serve '" + urlPrefix + "': it is not an HTTP or HTTPS URL");
  }
  std::error_code error;
  const std::string root = std::filesystem::canonical(location, error);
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
      sendServedFile(openServedFile(*file), request.method != "HEAD", receiver);
    } else {
      receiver.begin({404, "Not Found", {{"Content-Length", "0"}}});
    }
    return true;
  }
  return false;
}

}  // namespace jsb
