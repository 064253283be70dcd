#include <jsb/Error.h>

#include <cstdlib>

#include "runtime/media/ImageSize.h"
#include "runtime/media/Wholeness.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  jsb::isCutShort({reinterpret_cast<const char*>(data), size});
  try {
    const auto [width, height] = jsb::readImageSize("image", {reinterpret_cast<const char*>(data), size});
    if (width == 0 || height == 0 || std::uint64_t{width} * height > jsb::kMaxImagePixels) std::abort();
  } catch (const jsb::Error&) {
    // A refusal is a right answer.
  }
  return 0;
}
