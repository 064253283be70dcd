#include "runtime/jsc/Jsc.h"

#include <jsb/Error.h>

#include <cstdlib>

#include "tests/device/Encrypt.h"

namespace {

bool decodesTo(std::string_view file, std::string_view source) {
  try {
    return jsb::decodeJsc("script.jsc", file, "secret") == source;
  } catch (const jsb::Error&) {
    return false;
  }
}

}  // namespace

// Random bytes almost never pass the key check, so each input is tried as a payload too.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  decodesTo(input, "");
  const bool cameBack = decodesTo(jsb::testing::encryptScript(input, "secret"), input);
  if (!cameBack && !input.starts_with("\x1F\x8B")) std::abort();
  return 0;
}
