#include <webp/decode.h>

#include "runtime/base/ByteOrder.h"
#include "runtime/media/images/Formats.h"

namespace jsb {

MaybeImage openWebp(std::string_view bytes) {
  WebPBitstreamFeatures features;
  if (!bytes.starts_with("RIFF") || WebPGetFeatures(unsignedData(bytes), bytes.size(), &features) != VP8_STATUS_OK)
    return std::nullopt;
  if (features.has_animation != 0) throw Error("a phone does not load an animated WebP");
  if (littleEndianAt(bytes, 4, 4) + 8 > bytes.size()) throw Error(kCutShort);
  const auto decode = [bytes](Bitmap& bitmap) {
    if (WebPDecodeRGBAInto(unsignedData(bytes), bytes.size(), reinterpret_cast<std::uint8_t*>(bitmap.row(0)),
                           bitmap.bytes().size(), static_cast<int>(bitmap.size.width * sizeof(Pixel))) == nullptr)
      throw Error("the image is damaged");
  };
  return EncodedImage{checkedSize(features.width, features.height), decode};
}

}  // namespace jsb
