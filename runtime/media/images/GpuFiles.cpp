// The files whose pixels go to the GPU as they are. A phone reads only their headers, so one that is cut short loads.

#include <algorithm>
#include <bit>

#include "runtime/base/ByteOrder.h"
#include "runtime/media/images/Formats.h"
#include "runtime/media/images/GpuCodecs.h"

namespace jsb {
namespace {

struct GpuFormat : TextureFormat {
  std::function<void(std::string_view blocks, Bitmap&)> decode;
};

/// The levels follow one another from `start`, each half as wide and as high as the last.
EncodedImage gpuImage(const GpuFormat& format, ImageSize size, std::string_view bytes, std::uint64_t start,
                      std::uint64_t levels = 1) {
  const bool isCut = start + format.bytesOf(size, levels) > bytes.size();
  return {size, [=](Bitmap& bitmap) { format.decode(bytes.substr(start), bitmap); },
          isCut ? std::optional(kCutShort) : std::nullopt, static_cast<const TextureFormat&>(format)};
}

GpuFormat etcFormat(bool hasAlpha) {
  return {{{4, 4}, hasAlpha ? 16U : 8U},
          [=](std::string_view blocks, Bitmap& bitmap) { decodeEtc(blocks, hasAlpha, bitmap); }};
}

GpuFormat pvrtcFormat(int blockWidth, bool hasAlpha, ImageSize size) {
  if (!std::has_single_bit(size.width) || !std::has_single_bit(size.height))
    throw Error(concat("it is ", size.width, " by ", size.height, ", but the sides of PVRTC must be powers of two"));
  const auto decode = [=](std::string_view blocks, Bitmap& bitmap) {
    decodePvrtc(blocks, blockWidth, hasAlpha, bitmap);
  };
  return {{{static_cast<std::uint32_t>(blockWidth), 4}, 8, 2}, decode};
}

/// A PVR format that is not compressed.
struct PlainLayout {
  std::uint64_t codeInVersion2;
  /// As version 3 states it: four channels' letters, then their bits.
  std::string_view channels;

  int bitsOfChannel(int index) const { return static_cast<int>(byteAt(channels, 4 + index)); }
  int pixelBytes() const { return (bitsOfChannel(0) + bitsOfChannel(1) + bitsOfChannel(2) + bitsOfChannel(3)) / 8; }

  /// The first channel is in the first byte, or else in the highest bits of a little-endian number.
  Pixel pixelAt(std::string_view bytes, std::uint64_t at) const {
    const std::uint64_t word = (bitsOfChannel(0) == 8 ? bigEndianAt : littleEndianAt)(bytes, at, pixelBytes());
    Pixel pixel = kOpaque;
    for (int index = 0, lowest = 8 * pixelBytes(); index < 4 && bitsOfChannel(index) > 0; ++index) {
      const int bits = bitsOfChannel(index);
      lowest -= bits;
      const Pixel value = bitsOf(word, lowest, bits) * 255 / ((1 << bits) - 1);
      const std::size_t place = std::string_view("rgba").find(channels[index]);
      pixel = place == std::string_view::npos ? pixelOf(value, value, value, 255)
                                              : (pixel & ~(0xFFU << 8 * place)) | value << 8 * place;
    }
    return pixel;
  }
};

GpuFormat plainFormat(const PlainLayout& layout) {
  const auto decode = [layout](std::string_view bytes, Bitmap& bitmap) {
    for (std::size_t at = 0; at < bitmap.pixels.size(); ++at)
      bitmap.pixels[at] = layout.pixelAt(bytes, at * layout.pixelBytes());
  };
  return {{{1, 1}, static_cast<std::uint64_t>(layout.pixelBytes())}, decode};
}

/// Of those that Cocos knows.
GpuFormat pvrFormat(bool isVersion3, std::uint64_t code, ImageSize size) {
  using namespace std::string_view_literals;
  static constexpr PlainLayout kLayouts[] = {
      {0x10, "rgba\4\4\4\4"sv}, {0x11, "rgba\5\5\5\1"sv},     {0x12, "rgba\10\10\10\10"sv},
      {0x13, "rgb\0\5\6\5"sv},  {0x15, "rgb\0\10\10\10"sv},   {0x16, "l\0\0\0\10"sv},
      {0x17, "la\0\0\10\10"sv}, {0x1A, "bgra\10\10\10\10"sv}, {0x1B, "a\0\0\0\10"sv}};
  if (isVersion3 && code < 4) return pvrtcFormat(code < 2 ? 8 : 4, code % 2 == 1, size);
  if (isVersion3 && code == 6) return etcFormat(false);
  if (!isVersion3 && (code == 0x18 || code == 0x19)) return pvrtcFormat(code == 0x18 ? 8 : 4, true, size);
  for (const PlainLayout& layout : kLayouts) {
    if (code == (isVersion3 ? littleEndianAt(layout.channels, 0, 8) : layout.codeInVersion2))
      return plainFormat(layout);
  }
  throw Error(concat("a phone does not load a PVR file with the pixel format ", code));
}

}  // namespace

/// The header gives a version, a format, and the size twice: padded to whole blocks, then as it was.
MaybeImage openPkm(std::string_view bytes) {
  constexpr std::size_t kHeaderBytes = 16;
  if (bytes.size() < kHeaderBytes || !bytes.starts_with("PKM ")) return std::nullopt;
  const ImageSize size = checkedSize(bigEndianAt(bytes, 12, 2), bigEndianAt(bytes, 14, 2));
  if (bigEndianAt(bytes, 8, 2) - size.width >= 4 || bigEndianAt(bytes, 10, 2) - size.height >= 4) return std::nullopt;
  const std::uint64_t format = bigEndianAt(bytes, 6, 2);
  if (!(bytes.starts_with("PKM 10") && format == 0) && !(bytes.starts_with("PKM 20") && (format == 1 || format == 3)))
    throw Error("a phone loads a PKM file only as ETC1, ETC2 RGB or ETC2 RGBA");
  return gpuImage(etcFormat(format == 3), size, bytes, kHeaderBytes);
}

/// Versions 3 and 2. Both put the height first.
MaybeImage openPvr(std::string_view bytes) {
  constexpr std::size_t kHeaderBytes = 52;
  if (bytes.size() < kHeaderBytes) return std::nullopt;
  const auto field = [&](std::size_t at) { return littleEndianAt(bytes, at, 4); };
  if (bytes.starts_with("PVR\x03")) {
    const ImageSize size = checkedSize(field(28), field(24));
    return gpuImage(pvrFormat(true, littleEndianAt(bytes, 8, 8), size), size, bytes, kHeaderBytes + field(48),
                    field(44));
  }
  if (bytes.substr(44, 4) != "PVR!") return std::nullopt;
  const ImageSize size = checkedSize(field(8), field(4));
  return gpuImage(pvrFormat(false, byteAt(bytes, 16), size), size, bytes, kHeaderBytes, field(12) + 1);
}

MaybeImage openAstc(std::string_view bytes) {
  constexpr std::size_t kHeaderBytes = 16;
  static constexpr ImageSize kBlocks[] = {{4, 4}, {5, 4},  {5, 5},  {6, 5},  {6, 6},   {8, 5},   {8, 6},
                                          {8, 8}, {10, 5}, {10, 6}, {10, 8}, {10, 10}, {12, 10}, {12, 12}};
  if (bytes.size() < kHeaderBytes || !bytes.starts_with("\x13\xAB\xA1\x5C")) return std::nullopt;
  const ImageSize block{unsignedData(bytes)[4], unsignedData(bytes)[5]};
  if (std::ranges::count(kBlocks, block) == 0 || bytes[6] != 1)
    throw Error(concat("a phone has no ASTC blocks of ", block.width, 'x', block.height, 'x', byteAt(bytes, 6)));
  const auto decode = [block](std::string_view blocks, Bitmap& bitmap) { decodeAstc(blocks, block, bitmap); };
  return gpuImage({{block, 16}, decode}, checkedSize(littleEndianAt(bytes, 7, 3), littleEndianAt(bytes, 10, 3)), bytes,
                  kHeaderBytes);
}

/// A count, each level's length, then the levels' files.
MaybeImage openMipmaps(std::string_view bytes) {
  if (!bytes.starts_with("CMIP")) return std::nullopt;
  const std::uint64_t count = littleEndianAt(bytes, 4, 4);
  MaybeImage largest;
  for (std::uint64_t index = 0, at = 8 + 4 * count; index < count; ++index) {
    const std::uint64_t length = littleEndianAt(bytes, 8 + 4 * index, 4);
    if (at + length > bytes.size()) throw Error(kCutShort);
    MaybeImage level;
    for (const auto open : {openPvr, openPkm, openAstc}) {
      if (!level) level = open(bytes.substr(at, length));
    }
    if (!level) throw Error(concat("its mipmap ", index, " is damaged"));
    if (!largest) largest = level;
    if (level->flaw) largest->flaw = level->flaw;
    largest->hasOblongMipmaps = index >= 32 || std::min(largest->size.width, largest->size.height) >> index == 0;
    at += length;
  }
  return largest;
}

}  // namespace jsb
