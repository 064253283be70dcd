#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "runtime/media/Length.h"
#include "runtime/media/Wholeness.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  jsb::isCutShort(bytes);
  const double seconds = jsb::readMediaLength(bytes).value_or(0);
  if (!std::isfinite(seconds) || seconds < 0) std::abort();
  return 0;
}
