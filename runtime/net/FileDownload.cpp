#include "runtime/net/FileDownload.h"

#include <fcntl.h>
#include <unistd.h>

#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"
#include "runtime/net/BodyDecoder.h"

namespace jsb {
namespace {

constexpr int kWholeContent = 200;
constexpr int kRangeNotSatisfiable = 416;

/// What names this version of the file in an If-Range header, or "". A weak ETag does not, nor does the date of a file
/// that could still change within the same second.
std::string validatorOf(const ResponseHead& head) {
  std::string validator = head.header("etag");
  if (!validator.starts_with('"')) validator = head.header("last-modified");
  return validator != head.header("date") && isHeaderValue(validator) ? validator : "";
}

/// A download's bytes so far, on disk. Its tag holds the server's validator, and the URL on a second line.
class PartialFile final : public Receiver {
 public:
  PartialFile(const PinnedFolder& folder, const std::string& name, const Request& request)
      : _folder(folder),
        _name(name),
        _tagName(name + kTagSuffix),
        _request(request),
        _file(folder.lock(name, O_RDWR | O_CREAT | O_APPEND), folder.pathOf(name)),
        _bytes{0, _file.size()},
        _hasTag(folder.kind(_tagName) != PinnedFolder::Kind::Missing) {
    if (!_hasTag || _bytes.total == 0 || !findHeader(request.headers, "range").empty()) return;
    if (folder.kind(_tagName) != PinnedFolder::Kind::File) return;
    const RegularFile tag = folder.open(_tagName, O_RDONLY);
    const std::string text = tag.size() <= kMaxHeaderBytes ? tag.read(kMaxHeaderBytes) : "";
    const std::string validator = text.substr(0, text.find('\n'));
    if (text == tagFor(validator) && isHeaderValue(validator)) _validator = validator;
  }

  DownloadedFile fetch(Network& network, const std::stop_token& stop) {
    try {
      if (!_validator.empty()) network.fetch(requestForTheRest(), *this, stop);
      if (!_hasBegun) {
        _validator.clear();
        network.fetch(_request, *this, stop);
      }
    } catch (const Error&) {
      if (_bytes.total == 0 || (_hasBegun && !_hasTag)) discard();
      throw;
    }
    removeTag();
    return {std::move(_file), _bytes};
  }

  bool begin(const ResponseHead& head) override {
    const bool continues =
        !_validator.empty() && (head.status == kPartialContent || head.status == kRangeNotSatisfiable);
    if (continues && !isTheRest(head)) return false;
    if (!continues) {
      checkStatus(head, _request);
      // What is saved of a compressed response is inflated, so no range of it can follow.
      startOver(head.status == kWholeContent && !isCompressed(head) ? validatorOf(head) : "");
    }
    _hasBegun = true;
    checkResponseSize(std::max(head.contentLength(), _bytes.total + head.contentLength()), kMaxDownloadBytes,
                      _request.url);
    return true;
  }

  void write(std::string_view bytes) override {
    checkResponseSize(_bytes.total + bytes.size(), kMaxDownloadBytes, _request.url);
    writeAll(_file.fd(), bytes, _file.path());
    _bytes.total += bytes.size();
    _bytes.received += bytes.size();
  }

 private:
  std::string tagFor(const std::string& validator) const { return concat(validator, '\n', _request.url, '\n'); }

  Request requestForTheRest() const {
    Request request = _request;
    request.headers.emplace_back("Range", concat("bytes=", _bytes.total, '-'));
    request.headers.emplace_back("If-Range", _validator);
    return request;
  }

  /// Some servers honour Range but ignore If-Range, so the validator is compared here too.
  bool isTheRest(const ResponseHead& head) const {
    return head.status == kPartialContent && !isCompressed(head) && validatorOf(head) == _validator &&
           isRangeToTheEnd(head, _bytes.total);
  }

  /// In this order, so that a kill never leaves bytes under another version's tag.
  void startOver(const std::string& validator) {
    if (_bytes.total > 0 && ::ftruncate(_file.fd(), 0) != 0) throwSystemError("write", _file.path());
    _bytes = {};
    removeTag();
    _hasTag = !validator.empty();
    if (_hasTag) _folder.write(_tagName, tagFor(validator));
  }

  void removeTag() {
    if (std::exchange(_hasTag, false)) _folder.remove(_tagName);
  }

  /// For bytes that no later attempt could continue.
  void discard() {
    // Files that stay do no harm, and the download's own failure is the one to report.
    failureOf([&] {
      removeTag();
      _folder.remove(_name);
    });
  }

  const PinnedFolder& _folder;
  std::string _name;
  std::string _tagName;
  const Request& _request;
  RegularFile _file;
  DownloadedBytes _bytes;
  bool _hasTag;
  std::string _validator;  ///< Empty unless the bytes that were here may be continued
  bool _hasBegun = false;  ///< Whether a response's body was taken
};

}  // namespace

DownloadedFile downloadFile(Network& network, const Request& request, const PinnedFolder& folder,
                            const std::string& name, const std::stop_token& stop) {
  return PartialFile(folder, name, request).fetch(network, stop);
}

}  // namespace jsb
