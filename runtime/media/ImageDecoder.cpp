#include "runtime/media/ImageDecoder.h"

#include <jsb/Error.h>
#include <stb_image.h>
#include <webp/decode.h>

#include <climits>
#include <cstring>

#include "runtime/base/Handle.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

bool decodeWebp(std::string_view image, Bitmap& bitmap) {
  return WebPDecodeRGBAInto(reinterpret_cast<const std::uint8_t*>(image.data()), image.size(),
                            reinterpret_cast<std::uint8_t*>(bitmap.pixels.data()), bitmap.bytes().size(),
                            static_cast<int>(bitmap.size.width * sizeof(Pixel))) != nullptr;
}

bool decodeWithStb(std::string_view image, Bitmap& bitmap) {
  int width = 0;
  int height = 0;
  const Handle<void, stbi_image_free> pixels(stbi_load_from_memory(
      reinterpret_cast<const stbi_uc*>(image.data()), static_cast<int>(std::min<std::size_t>(image.size(), INT_MAX)),
      &width, &height, nullptr, 4));
  if (!pixels || bitmap.size != ImageSize{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)})
    return false;
  std::memcpy(bitmap.pixels.data(), pixels.get(), bitmap.bytes().size());
  return true;
}

}  // namespace

Bitmap decodeImage(std::string_view name, std::string_view bytes) {
  const std::optional<std::string> inner = unwrapImage(name, bytes);
  const std::string_view image = inner ? *inner : bytes;
  const ImageSize size = readImageSize(name, image);
  const bool isWebp = image.starts_with("RIFF");
  if (!isWebp && !image.starts_with("\x89PNG") && !image.starts_with("\xFF\xD8") && !name.ends_with(".tga")) {
    throw Error(concat(name, ": jsb decodes only PNG, JPEG, WebP and TGA"));
  }
  Bitmap bitmap(size);
  if (!(isWebp ? decodeWebp : decodeWithStb)(image, bitmap)) throw Error(concat(name, ": the image is damaged"));
  return bitmap;
}

}  // namespace jsb
