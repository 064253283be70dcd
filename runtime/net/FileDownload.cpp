#include "runtime/net/FileDownload.h"

#include <fcntl.h>
#include <unistd.h>

#include "runtime/base/Text.h"
#include "runtime/files/Disk.h"
#include "runtime/net/DownloadPaths.h"

namespace jsb {
namespace {

constexpr int kPartialContent = 206;
constexpr int kRangeNotSatisfiable = 416;

/// What names this version of the file in an If-Range header, where a weak ETag may not stand.
std::string validatorOf(const ResponseHead& head) {
  const std::string tag = head.header("etag");
  return tag.starts_with('"') ? tag : head.header("last-modified");
}

/// A download's bytes so far, on disk.
class PartialFile final : public Receiver {
 public:
  PartialFile(const DownloadTarget& target, std::string url)
      : _target(target),
        _url(std::move(url)),
        _validatorPath(target.partialPath + ".tag"),
        _file(openExclusively(target.partialPath, O_WRONLY | O_CREAT | O_APPEND)) {
    _bytes.total = static_cast<std::uint64_t>(std::max<off_t>(::lseek(_file.get(), 0, SEEK_END), 0));
    if (_bytes.total > 0 && pathExists(_validatorPath)) {
      openFile(_validatorPath, O_RDONLY | O_NOFOLLOW);  // Its text goes to the server, so it may not be a link.
      _validator = readFile(_validatorPath, kMaxHeaderBytes);
    }
  }
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;
  ~PartialFile() override {
    if (_bytes.total == 0 && _file) ::unlink(_target.partialPath.c_str());
    if (_bytes.total == 0 || !_file) ::unlink(_validatorPath.c_str());
  }

  Request askForTheRest(Request request) const {
    if (_bytes.total > 0) request.headers.emplace_back("Range", concat("bytes=", _bytes.total, '-'));
    if (_bytes.total > 0 && !_validator.empty()) request.headers.emplace_back("If-Range", _validator);
    return request;
  }

  /// Whether the last response did not fit the bytes that were here, which are now gone.
  bool mustStartOver() const { return _mustStartOver; }

  bool begin(const ResponseHead& head) override {
    const bool continues = _bytes.total > 0 && (head.status == kPartialContent || head.status == kRangeNotSatisfiable);
    _mustStartOver = continues && !isTheRest(head);
    if (_mustStartOver) {
      startOver("");
      return false;
    }
    checkStatus(head, _url);
    if (!continues) startOver(validatorOf(head));
    checkResponseSize(std::max(head.contentLength(), _bytes.total + head.contentLength()), kMaxDownloadBytes, _url);
    return true;
  }

  void write(std::string_view bytes) override {
    checkResponseSize(_bytes.total + bytes.size(), kMaxDownloadBytes, _url);
    writeAll(_file.get(), bytes, _target.partialPath);
    _bytes.total += bytes.size();
    _bytes.received += bytes.size();
  }

  DownloadedBytes finish() {
    if (_target.flushes && ::fdatasync(_file.get()) != 0) throwSystemError("write", _target.path);
    disk::rename(_target.partialPath, _target.path);
    _file = UniqueFd();
    return _bytes;
  }

 private:
  /// Some servers honour Range but ignore If-Range, so the validator is compared here too.
  bool isTheRest(const ResponseHead& head) const {
    const std::string validator = validatorOf(head);
    return head.status == kPartialContent &&
           head.header("content-range").starts_with(concat("bytes ", _bytes.total, '-')) &&
           (_validator.empty() || validator.empty() || validator == _validator);
  }

  void startOver(const std::string& validator) {
    if (_bytes.total > 0 && ::ftruncate(_file.get(), 0) != 0) throwSystemError("write", _target.partialPath);
    _bytes = {};
    removeIfPresent(_validatorPath);
    if (validator.empty()) return;
    writeAll(openFile(_validatorPath, O_WRONLY | O_CREAT | O_EXCL).get(), validator, _validatorPath);
  }

  const DownloadTarget& _target;
  std::string _url;
  std::string _validatorPath;
  UniqueFd _file;
  std::string _validator;
  DownloadedBytes _bytes;
  bool _mustStartOver = false;
};

}  // namespace

DownloadedBytes downloadFile(Network& network, Request request, const DownloadTarget& target,
                             const std::stop_token& stop) {
  request.acceptsCompression = false;
  createParentFolders(target.partialPath);
  PartialFile file(target, request.url);
  network.fetch(file.askForTheRest(request), file, stop);
  if (file.mustStartOver()) network.fetch(request, file, stop);
  return file.finish();
}

}  // namespace jsb
