#include <astcenc.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "runtime/base/LateLibrary.h"
#include "runtime/media/images/GpuCodecs.h"

namespace jsb {
namespace {

template <class Function>
Function* findInAstcenc(const char* name) {
  return findInLibrary<Function>(JSB_ASTC_LIBRARY, JSB_ASTC_PACKAGE, name);
}

void checkAstcStatus(astcenc_error status) {
  static const auto describe = findInAstcenc<decltype(astcenc_get_error_string)>("astcenc_get_error_string");
  if (status != ASTCENC_SUCCESS) throw Error(concat("libastcenc cannot decode it: ", describe(status)));
}

auto makeAstcContext(ImageSize block) {
  static const auto configure = findInAstcenc<decltype(astcenc_config_init)>("astcenc_config_init");
  static const auto allocate = findInAstcenc<decltype(astcenc_context_alloc)>("astcenc_context_alloc");
  static const auto release = findInAstcenc<decltype(astcenc_context_free)>("astcenc_context_free");
  astcenc_config config{};
  checkAstcStatus(configure(ASTCENC_PRF_LDR, block.width, block.height, 1, ASTCENC_PRE_FASTEST,
                            ASTCENC_FLG_DECOMPRESS_ONLY, &config));
  astcenc_context* context = nullptr;
  checkAstcStatus(allocate(&config, 1, &context));
  return std::unique_ptr<astcenc_context, decltype(release)>(context, release);
}

}  // namespace

/// It asks for floats, a row of blocks at a time: versions of the library round to bytes in different ways, and only a
/// float tells an illegal block from a magenta one.
void decodeAstc(std::string_view blocks, ImageSize block, Bitmap& bitmap) {
  static const auto decompress = findInAstcenc<decltype(astcenc_decompress_image)>("astcenc_decompress_image");
  static const auto reset = findInAstcenc<decltype(astcenc_decompress_reset)>("astcenc_decompress_reset");
  constexpr astcenc_swizzle kRgba{ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_B, ASTCENC_SWZ_A};
  const auto context = makeAstcContext(block);
  const auto [width, height] = bitmap.size;
  const std::size_t rowBytes = blocksAlong(width, block.width) * 16;
  std::vector<float> channels;
  for (std::uint32_t top = 0; top < height; top += block.height, blocks.remove_prefix(rowBytes)) {
    const std::uint32_t rows = std::min(block.height, height - top);
    channels.resize(std::size_t{4} * width * rows);
    void* slice = channels.data();
    astcenc_image strip{width, rows, 1, ASTCENC_TYPE_F32, &slice};
    checkAstcStatus(
        decompress(context.get(), reinterpret_cast<const std::uint8_t*>(blocks.data()), rowBytes, &strip, &kRgba, 0));
    checkAstcStatus(reset(context.get()));
    std::ranges::transform(channels, reinterpret_cast<std::uint8_t*>(bitmap.row(top)), [](float channel) {
      if (std::isnan(channel)) throw Error("the image is damaged: it has an illegal ASTC block");
      return static_cast<std::uint8_t>(std::clamp(channel * 256, 0.0F, 255.0F));
    });
  }
}

}  // namespace jsb
