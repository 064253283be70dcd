#pragma once

#include <zlib.h>

#include "runtime/net/Http.h"

namespace jsb {

/// Whether the body comes compressed. Servers also put words such as "utf-8" in Content-Encoding, which phones ignore.
bool isCompressed(const ResponseHead& head);

/// Inflates a compressed body on its way to the receiver. libcurl would refuse a word that it does not know, and accept
/// a stream that is cut short. Each call throws a TransferError for a body that cannot be read.
class BodyDecoder {
 public:
  BodyDecoder(const ResponseHead& head, std::string url, Receiver& receiver);
  ~BodyDecoder() { inflateEnd(&_stream); }
  BodyDecoder(const BodyDecoder&) = delete;
  BodyDecoder& operator=(const BodyDecoder&) = delete;

  void write(std::string_view bytes);
  void finish() const;

 private:
  [[noreturn]] void refuse(std::string_view cause) const;

  std::string _encoding;
  std::string _url;
  Receiver& _receiver;
  z_stream _stream{};
  bool _isMidStream = false;
  bool _hasEnded = false;
};

}  // namespace jsb
