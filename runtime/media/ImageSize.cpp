#include "runtime/media/ImageSize.h"

#include <jsb/Error.h>
#include <stb_image.h>
#include <webp/decode.h>

#include <algorithm>
#include <climits>
#include <map>
#include <optional>

#include "runtime/base/ByteOrder.h"
#include "runtime/base/Inflate.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

using MaybeSize = std::optional<ImageSize>;

constexpr std::size_t kPkmHeaderBytes = 16;
constexpr std::size_t kPvrHeaderBytes = 52;
constexpr std::size_t kTgaHeaderBytes = 18;
constexpr std::size_t kCczHeaderBytes = 16;
constexpr std::size_t kAstcHeaderBytes = 16;

bool isWithinLimit(ImageSize size) { return std::uint64_t{size.width} * size.height <= kMaxImagePixels; }

const std::uint8_t* unsignedData(std::string_view bytes) { return reinterpret_cast<const std::uint8_t*>(bytes.data()); }

ImageSize sizeOf(std::uint64_t width, std::uint64_t height) {
  return {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
}

/// The header gives the size twice: padded to whole blocks, then as it was.
MaybeSize pkmSize(std::string_view bytes) {
  if (bytes.size() < kPkmHeaderBytes || !bytes.starts_with("PKM ")) return std::nullopt;
  return sizeOf(bigEndianAt(bytes, 12, 2), bigEndianAt(bytes, 14, 2));
}

/// Versions 3 and 2. Both put the height first.
MaybeSize pvrSize(std::string_view bytes) {
  if (bytes.size() < kPvrHeaderBytes) return std::nullopt;
  if (bytes.starts_with("PVR\x03")) return sizeOf(littleEndianAt(bytes, 28, 4), littleEndianAt(bytes, 24, 4));
  if (bytes.substr(44).starts_with("PVR!")) return sizeOf(littleEndianAt(bytes, 8, 4), littleEndianAt(bytes, 4, 4));
  return std::nullopt;
}

MaybeSize astcSize(std::string_view bytes) {
  if (bytes.size() < kAstcHeaderBytes || !bytes.starts_with("\x13\xAB\xA1\x5C")) return std::nullopt;
  return sizeOf(littleEndianAt(bytes, 7, 3), littleEndianAt(bytes, 10, 3));
}

/// Creator 3 packs a compressed texture's mipmaps into one file: a count, each level's length, then the levels' files.
std::string_view largestMipmap(std::string_view bytes) {
  if (bytes.size() < 8 || !bytes.starts_with("CMIP")) return bytes;
  return bytes.substr(std::min<std::uint64_t>(8 + 4 * littleEndianAt(bytes, 4, 4), bytes.size()));
}

MaybeSize webpSize(std::string_view bytes) {
  int width = 0;
  int height = 0;
  if (!bytes.starts_with("RIFF") || !WebPGetInfo(unsignedData(bytes), bytes.size(), &width, &height)) {
    return std::nullopt;
  }
  return sizeOf(width, height);
}

/// stb_image knows more formats than a phone loads, and takes almost anything for a TGA, so it sees only these two.
MaybeSize pngOrJpegSize(std::string_view bytes) {
  if (!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xFF\xD8")) return std::nullopt;
  int width = 0;
  int height = 0;
  const auto length = static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX));
  if (!stbi_info_from_memory(unsignedData(bytes), length, &width, &height, nullptr)) return std::nullopt;
  return sizeOf(width, height);
}

/// stb_image turns down a huge PNG as it does a damaged one. This tells the two apart, for the message.
MaybeSize hugePngSize(std::string_view bytes) {
  if (bytes.size() < 24 || !bytes.starts_with("\x89PNG") || bytes.substr(12, 4) != "IHDR") return std::nullopt;
  const ImageSize size = sizeOf(bigEndianAt(bytes, 16, 4), bigEndianAt(bytes, 20, 4));
  return isWithinLimit(size) ? std::nullopt : MaybeSize(size);
}

/// The first directory lists tags of 12 bytes each. 256 is the width and 257 the height, in two bytes or four.
MaybeSize tiffSize(std::string_view bytes) {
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
  return sizeOf(tags[256], tags[257]);
}

MaybeSize tgaSize(std::string_view bytes) {
  constexpr std::string_view kImageTypes = "\1\2\3\11\12\13";
  if (bytes.size() < kTgaHeaderBytes || kImageTypes.find(bytes[2]) == std::string_view::npos) return std::nullopt;
  return sizeOf(littleEndianAt(bytes, 12, 2), littleEndianAt(bytes, 14, 2));
}

}  // namespace

std::optional<std::string> unwrapImage(std::string_view name, std::string_view bytes) {
  constexpr std::size_t kLimit = kMaxImagePixels * 4 + (1 << 20);
  if (bytes.starts_with(kGzipMagic)) return inflate(Wrapping::Gzip, name, bytes, kLimit);
  if (bytes.size() < kCczHeaderBytes || !bytes.starts_with("CCZ!")) return std::nullopt;
  return inflate(Wrapping::Zlib, name, bytes.substr(kCczHeaderBytes), kLimit);
}

bool isPhoneOnlyImage(std::string_view bytes) { return bytes.starts_with("CCZp"); }

ImageSize readImageSize(std::string_view name, std::string_view bytes) {
  const std::optional<std::string> inner = unwrapImage(name, bytes);
  const std::string_view image = largestMipmap(inner ? *inner : bytes);
  for (const auto read : {hugePngSize, pngOrJpegSize, webpSize, pkmSize, pvrSize, astcSize, tiffSize, tgaSize}) {
    // A TGA has no signature.
    const MaybeSize size = read != tgaSize || name.ends_with(".tga") ? read(image) : std::nullopt;
    if (!size || size->width == 0 || size->height == 0) continue;
    if (isWithinLimit(*size)) return *size;
    throw Error(concat(name, ": ", size->width, " by ", size->height, " is past the limit of ",
                       countOf(kMaxImagePixels, "pixel")));
  }
  throw Error(
      concat(name, ": not a PNG, JPEG, WebP, PKM or PVR image, nor ASTC, TIFF or TGA, or its header is damaged"));
}

}  // namespace jsb
