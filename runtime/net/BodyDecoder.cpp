#include "runtime/net/BodyDecoder.h"

#include <algorithm>
#include <array>

#include "runtime/base/Inflate.h"
#include "runtime/base/Text.h"
#include "runtime/files/Path.h"

namespace jsb {
namespace {

/// The compressions among those that the header lists.
std::string compressionOf(const ResponseHead& head) {
  constexpr std::array<std::string_view, 6> kKnown{"gzip", "x-gzip", "deflate", "br", "zstd", "compress"};
  std::string listed = paths::toLower(head.header("content-encoding"));
  std::ranges::replace(listed, ',', '\n');
  std::erase(listed, ' ');
  std::string found;
  for (const std::string_view word : splitLines(listed)) {
    if (std::ranges::count(kKnown, word) > 0) found += concat(found.empty() ? "" : ", ", word);
  }
  return found;
}

}  // namespace

bool isCompressed(const ResponseHead& head) { return !compressionOf(head).empty(); }

BodyDecoder::BodyDecoder(const ResponseHead& head, std::string url, Receiver& receiver)
    : _encoding(compressionOf(head)), _url(std::move(url)), _receiver(receiver) {
  constexpr int kGzipOrZlibHeader = 32;
  if (inflateInit2(&_stream, MAX_WBITS + kGzipOrZlibHeader) != Z_OK) throw std::bad_alloc();
}

void BodyDecoder::write(std::string_view bytes) {
  if (_encoding != "gzip" && _encoding != "x-gzip" && _encoding != "deflate")
    refuse("cannot be read by a phone, which asks for gzip");
  std::array<char, 64 << 10> inflated;
  _stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
  _stream.avail_in = static_cast<uInt>(bytes.size());
  for (bool hasMore = !bytes.empty(); hasMore;) {
    // Another gzip stream may follow the first. Anything else there is padding.
    if (_hasEnded && *_stream.next_in != kGzipMagic.front()) return;
    if (_hasEnded) inflateReset(&_stream);
    _stream.next_out = reinterpret_cast<Bytef*>(inflated.data());
    _stream.avail_out = inflated.size();
    const int status = ::inflate(&_stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) refuse("is damaged");
    _hasEnded = status == Z_STREAM_END;
    _isMidStream = !_hasEnded;
    _receiver.write({inflated.data(), inflated.size() - _stream.avail_out});
    hasMore = _stream.avail_in > 0 || (_isMidStream && _stream.avail_out == 0);
  }
}

void BodyDecoder::finish() const {
  if (_isMidStream) refuse("is cut short");
}

void BodyDecoder::refuse(std::string_view cause) const {
  constexpr int kBadContentEncoding = 61;  // libcurl's number for it.
  throw TransferError(TransferError::Kind::Transport, concat(_url, ": the response, in ", _encoding, ", ", cause),
                      kBadContentEncoding);
}

}  // namespace jsb
