#include <map>

#include "runtime/base/ByteOrder.h"
#include "runtime/media/images/Formats.h"

namespace jsb {

/// The first directory lists tags of 12 bytes each. 256 is the width and 257 the height, in two bytes or four.
MaybeImage openTiff(std::string_view bytes) {
  const bool isLittle = bytes.starts_with("II*");
  if (!isLittle && !bytes.starts_with(std::string_view("MM\0*", 4))) return std::nullopt;
  const auto numberAt = [&](std::uint64_t offset, std::size_t width) {
    return offset + width > bytes.size() ? 0 : (isLittle ? littleEndianAt : bigEndianAt)(bytes, offset, width);
  };
  const std::uint64_t directory = numberAt(4, 4);
  std::map<std::uint64_t, std::uint64_t> tags;
  for (std::uint64_t at = directory + 2, left = numberAt(directory, 2); left > 0; --left, at += 12) {
    tags.try_emplace(numberAt(at, 2), numberAt(at + 8, numberAt(at + 2, 2) == 3 ? 2 : 4));
  }
  return EncodedImage{checkedSize(tags[256], tags[257]), [](Bitmap&) { throw Error("jsb does not decode TIFF"); }};
}

}  // namespace jsb
