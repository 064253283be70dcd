#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#include <stb/stb_image.h>

#include <algorithm>
#include <climits>
#include <cstring>

#include "runtime/base/ByteOrder.h"
#include "runtime/base/Handle.h"
#include "runtime/media/images/Formats.h"

namespace jsb {

MaybeImage openTga(std::string_view bytes) {
  constexpr std::size_t kHeaderBytes = 18;
  constexpr std::string_view kImageTypes = "\1\2\3\11\12\13";
  if (bytes.size() < kHeaderBytes || kImageTypes.find(bytes[2]) == std::string_view::npos) return std::nullopt;
  const auto decode = [bytes](Bitmap& bitmap) {
    int width = 0;
    int height = 0;
    const Handle<void, stbi_image_free> pixels(
        stbi_load_from_memory(unsignedData(bytes), static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX)),
                              &width, &height, nullptr, 4));
    if (!pixels || bitmap.size != checkedSize(width, height)) throw Error("the image is damaged");
    std::memcpy(bitmap.row(0), pixels.get(), bitmap.bytes().size());
  };
  return EncodedImage{checkedSize(littleEndianAt(bytes, 12, 2), littleEndianAt(bytes, 14, 2)), decode};
}

}  // namespace jsb
