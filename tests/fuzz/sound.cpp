#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "runtime/media/Font.h"
#include "runtime/media/Recording.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  jsb::isFontCutShort(bytes);
  const double seconds = jsb::inspectRecording(bytes).value_or(jsb::Recording{}).seconds.value_or(0);
  if (!std::isfinite(seconds) || seconds < 0) std::abort();
  return 0;
}
