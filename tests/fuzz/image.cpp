#include <jsb/Error.h>

#include <cstdlib>

#include "runtime/media/ImageDecoder.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::uint64_t kMostDecodedPixels = 1 << 16;  // Larger images find nothing new, and take longer.
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  try {
    // By this name, a file with no signature is tried as a TGA.
    const jsb::ImageSize stated = jsb::inspectImage("image.tga", bytes).size;
    const std::uint64_t pixels = std::uint64_t{stated.width} * stated.height;
    if (pixels == 0 || pixels > jsb::kMaxImagePixels) std::abort();
    if (pixels <= kMostDecodedPixels && jsb::decodeImage("image.tga", bytes).size != stated) std::abort();
  } catch (const jsb::Error&) {
    // A refusal is a right answer.
  }
  return 0;
}
