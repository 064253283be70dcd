#include "runtime/media/ImageWriter.h"

#include <libdeflate.h>

#include <cstdlib>

#include "runtime/base/Handle.h"
#include "runtime/media/images/JpegWriter.h"

namespace jsb {
namespace {

/// In the place of stb's own compressor, which is both slower and weaker. stb frees the result.
unsigned char* compressForPng(unsigned char* bytes, int count, int* packedCount, int /*quality*/) {
  const Handle<libdeflate_compressor, libdeflate_free_compressor> compressor(libdeflate_alloc_compressor(3));
  const std::size_t most = libdeflate_zlib_compress_bound(compressor.get(), count);
  auto* packed = static_cast<unsigned char*>(compressor ? std::malloc(most) : nullptr);
  if (packed != nullptr)
    *packedCount = static_cast<int>(libdeflate_zlib_compress(compressor.get(), bytes, count, packed, most));
  return packed;
}

}  // namespace
}  // namespace jsb

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS jsb::compressForPng
#define STBIW_CRC32(bytes, count) libdeflate_crc32(0, bytes, count)
#include <stb/stb_image_write.h>

namespace jsb {

std::string encodeImage(ImageFormat format, ImageSize size, std::string_view rgba) {
  constexpr int kChannels = 4;
  const std::uint64_t pixels = std::uint64_t{size.width} * size.height;
  std::string file;
  if (pixels == 0 || pixels > kMaxImagePixels || rgba.size() < pixels * kChannels) return file;
  if (format == ImageFormat::Jpeg) return encodeJpeg(size, rgba);
  const auto append = [](void* target, void* bytes, int count) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), count);
  };
  const auto width = static_cast<int>(size.width);
  const auto height = static_cast<int>(size.height);
  stbi_write_force_png_filter = 1;  // Trying all five filters on each row takes longer than all the rest.
  stbi_write_png_to_func(append, &file, width, height, kChannels, rgba.data(), 0);
  return file;
}

}  // namespace jsb
