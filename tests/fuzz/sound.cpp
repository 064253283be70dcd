#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "runtime/media/Font.h"
#include "runtime/media/Recording.h"

/// libsndfile does not free what it has begun to read of a damaged Vorbis header.
extern "C" const char* __lsan_default_suppressions() { return "leak:libvorbis.so"; }

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  jsb::isFontCutShort(bytes);
  const double seconds = jsb::inspectRecording(bytes).value_or(jsb::Recording{}).seconds.value_or(0);
  if (!std::isfinite(seconds) || seconds < 0) std::abort();
  return 0;
}
