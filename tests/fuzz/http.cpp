#include <cstdlib>

#include "runtime/base/Attempt.h"
#include "runtime/net/BodyDecoder.h"
#include "runtime/net/Url.h"

namespace {

struct Discarder : jsb::Receiver {
  bool begin(const jsb::ResponseHead& /*head*/) override { return true; }
  void write(std::string_view /*bytes*/) override {}
};

/// The host that is checked must be the one that is reached.
void checkThatItReadsBack(const std::optional<jsb::Url>& url) {
  const auto again = url ? jsb::Url::parse(url->text()) : url;
  if (url && (!again || again->hostAndPort() != url->hostAndPort())) std::abort();
}

}  // namespace

// Each input is tried as an address, a redirect, a header and a compressed body.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string input(reinterpret_cast<const char*>(data), size);
  checkThatItReadsBack(jsb::Url::parse(input));
  checkThatItReadsBack(jsb::Url::parse("http://a.test/b/c?d")->resolve(input));
  const jsb::ResponseHead odd{206, "", {{"Content-Range", input}, {"Content-Encoding", input}}};
  jsb::isRangeToTheEnd(odd, 0);
  jsb::isCompressed(odd);
  jsb::failureOf([&] {
    Discarder discarder;
    jsb::BodyDecoder decoder({200, "", {{"Content-Encoding", "gzip"}}}, "url", discarder);
    decoder.write(input.substr(0, size / 2));
    decoder.write(input.substr(size / 2));
    decoder.finish();
  });
  return 0;
}
