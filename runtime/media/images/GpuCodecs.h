#pragma once

#include "runtime/media/Bitmap.h"
#include "runtime/media/TextureFormat.h"

// The codes in which a GPU keeps pixels. Each decoder fills the bitmap, and must be given all of its blocks.
namespace jsb {

/// The field of `count` bits whose lowest bit is `lowest`.
constexpr int bitsOf(std::uint64_t word, int lowest, int count) {
  return static_cast<int>(word >> lowest & ((std::uint64_t{1} << count) - 1));
}

/// Repeats a field's highest bits below it, so that the largest value stays the largest.
constexpr int widened(int field, int bits, int wantedBits) {
  return field << (wantedBits - bits) | field >> (2 * bits - wantedBits);
}

/// ETC2, of which ETC1 is a part. A block has 4 by 4 pixels in 8 bytes, after 8 more if it has alpha.
void decodeEtc(std::string_view blocks, bool hasAlpha, Bitmap& bitmap);

/// PVRTC 1. A block has 4 by 4 pixels or 8 by 4, in 8 bytes. Each side has a power of two of them, and at least 2.
void decodePvrtc(std::string_view blocks, int blockWidth, bool hasAlpha, Bitmap& bitmap);

/// ASTC, through libastcenc. A block has 16 bytes. Throws a jsb::Error for an illegal one.
void decodeAstc(std::string_view blocks, ImageSize block, Bitmap& bitmap);

}  // namespace jsb
