#include "runtime/media/ImageWriter.h"

#include <stb_image_write.h>

namespace jsb {

std::string encodeImage(ImageFormat format, ImageSize size, std::string_view rgba) {
  constexpr int kChannels = 4;
  constexpr int kJpegQuality = 90;
  const std::uint64_t pixels = std::uint64_t{size.width} * size.height;
  std::string file;
  if (pixels == 0 || pixels > kMaxImagePixels || rgba.size() < pixels * kChannels) return file;
  const auto append = [](void* target, void* bytes, int count) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), count);
  };
  const auto width = static_cast<int>(size.width);
  const auto height = static_cast<int>(size.height);
  format == ImageFormat::Png
      ? stbi_write_png_to_func(append, &file, width, height, kChannels, rgba.data(), 0)
      : stbi_write_jpg_to_func(append, &file, width, height, kChannels, rgba.data(), kJpegQuality);
  return file;
}

}  // namespace jsb
