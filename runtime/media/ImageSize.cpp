#include "runtime/media/ImageSize.h"

#include <jsb/Error.h>
#include <stb_image.h>
#include <webp/decode.h>

#include <algorithm>
#include <climits>
#include <map>
#include <optional>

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

std::uint32_t bigEndian16(std::string_view bytes, std::size_t offset) {
  const std::uint8_t* at = unsignedData(bytes) + offset;
  return at[0] << 8 | at[1];
}

std::uint32_t littleEndian32(std::string_view bytes, std::size_t offset) {
  const std::uint8_t* at = unsignedData(bytes) + offset;
  return at[0] | at[1] << 8 | at[2] << 16 | std::uint32_t{at[3]} << 24;
}

/// The header gives the size twice: padded to whole blocks, then as it was.
MaybeSize pkmSize(std::string_view bytes) {
  if (bytes.size() < kPkmHeaderBytes || !bytes.starts_with("PKM ")) return std::nullopt;
  return ImageSize{bigEndian16(bytes, 12), bigEndian16(bytes, 14)};
}

/// Versions 3 and 2. Both put the height first.
MaybeSize pvrSize(std::string_view bytes) {
  if (bytes.size() < kPvrHeaderBytes) return std::nullopt;
  if (bytes.starts_with("PVR\x03")) return ImageSize{littleEndian32(bytes, 28), littleEndian32(bytes, 24)};
  if (bytes.substr(44).starts_with("PVR!")) return ImageSize{littleEndian32(bytes, 8), littleEndian32(bytes, 4)};
  return std::nullopt;
}

/// Each side takes three bytes.
MaybeSize astcSize(std::string_view bytes) {
  if (bytes.size() < kAstcHeaderBytes || !bytes.starts_with("\x13\xAB\xA1\x5C")) return std::nullopt;
  return ImageSize{littleEndian32(bytes, 7) & 0xFFFFFF, littleEndian32(bytes, 10) & 0xFFFFFF};
}

/// Creator 3 packs a compressed texture's mipmaps into one file: a count, each level's length, then the levels' files.
std::string_view largestMipmap(std::string_view bytes) {
  if (bytes.size() < 8 || !bytes.starts_with("CMIP")) return bytes;
  return bytes.substr(std::min<std::uint64_t>(8 + 4 * std::uint64_t{littleEndian32(bytes, 4)}, bytes.size()));
}

MaybeSize webpSize(std::string_view bytes) {
  int width = 0;
  int height = 0;
  if (!bytes.starts_with("RIFF") || !WebPGetInfo(unsignedData(bytes), bytes.size(), &width, &height)) {
    return std::nullopt;
  }
  return ImageSize{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
}

/// stb_image knows more formats than a phone loads, and takes almost anything for a TGA, so it sees only these two.
MaybeSize pngOrJpegSize(std::string_view bytes) {
  if (!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xFF\xD8")) return std::nullopt;
  int width = 0;
  int height = 0;
  const auto length = static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX));
  if (!stbi_info_from_memory(unsignedData(bytes), length, &width, &height, nullptr)) return std::nullopt;
  return ImageSize{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
}

/// stb_image turns down a huge PNG as it does a damaged one. This tells the two apart, for the message.
MaybeSize hugePngSize(std::string_view bytes) {
  if (bytes.size() < 24 || !bytes.starts_with("\x89PNG") || bytes.substr(12, 4) != "IHDR") return std::nullopt;
  const auto side = [&](std::size_t offset) {
    return bigEndian16(bytes, offset) << 16 | bigEndian16(bytes, offset + 2);
  };
  const ImageSize size{side(16), side(20)};
  return isWithinLimit(size) ? std::nullopt : MaybeSize(size);
}

/// The first directory lists tags of 12 bytes each. 256 is the width and 257 the height, in two bytes or four.
MaybeSize tiffSize(std::string_view bytes) {
  const bool isLittle = bytes.starts_with("II*");
  if (!isLittle && !bytes.starts_with(std::string_view("MM\0*", 4))) return std::nullopt;
  const auto numberAt = [&](std::uint64_t offset, std::size_t width) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < width && offset + width <= bytes.size(); ++i) {
      value = value << 8 | unsignedData(bytes)[offset + (isLittle ? width - 1 - i : i)];
    }
    return value;
  };
  const std::uint64_t directory = numberAt(4, 4);
  std::map<std::uint32_t, std::uint32_t> tags;
  for (std::uint64_t at = directory + 2, left = numberAt(directory, 2); left > 0; --left, at += 12) {
    tags.try_emplace(numberAt(at, 2), numberAt(at + 8, numberAt(at + 2, 2) == 3 ? 2 : 4));
  }
  return ImageSize{tags[256], tags[257]};
}

MaybeSize tgaSize(std::string_view bytes) {
  constexpr std::string_view kImageTypes = "\1\2\3\11\12\13";
  if (bytes.size() < kTgaHeaderBytes || kImageTypes.find(bytes[2]) == std::string_view::npos) return std::nullopt;
  return ImageSize{littleEndian32(bytes, 12) & 0xFFFF, littleEndian32(bytes, 12) >> 16};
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
