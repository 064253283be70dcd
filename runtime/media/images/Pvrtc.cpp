// PVRTC 1, as the Khronos Data Format Specification defines it. Each block holds one pixel of two small images, which
// are stretched to the full size, and for each of its own pixels a weight that mixes the two.

#include <algorithm>
#include <array>

#include "runtime/base/ByteOrder.h"
#include "runtime/media/images/GpuCodecs.h"

namespace jsb {
namespace {

/// Five bits of red, green and blue, and four of alpha.
using PvrtcColor = std::array<std::uint8_t, 4>;

/// From 16 bits. In a block's first colour the lowest of them is a flag, so its blue is shorter.
PvrtcColor pvrtcColorOf(int bits, int flagBits) {
  const auto field = [&](int lowest, int count) {
    return static_cast<std::uint8_t>(widened(bitsOf(bits, lowest, count), count, 5));
  };
  if (bitsOf(bits, 15, 1) != 0) return {field(10, 5), field(5, 5), field(flagBits, 5 - flagBits), 15};
  return {field(8, 4), field(4, 4), field(flagBits, 4 - flagBits), static_cast<std::uint8_t>(bitsOf(bits, 12, 3) * 2)};
}

/// Any place may be asked for, since the texture wraps around.
class PvrtcTexture {
 public:
  PvrtcTexture(std::string_view bytes, int blockWidth, ImageSize size)
      : _blockWidth(blockWidth),
        _across(std::max(static_cast<int>(size.width) / blockWidth, 2)),
        _down(std::max(static_cast<int>(size.height) / 4, 2)) {
    for (int row = 0; row < _down; ++row) {
      for (int column = 0; column < _across; ++column) {
        const std::uint64_t word = littleEndianAt(bytes, 8 * placeOf(column, row), 8);
        _blocks.push_back({static_cast<std::uint32_t>(word),
                           bitsOf(word, 32, 1) != 0,
                           {pvrtcColorOf(bitsOf(word, 32, 16), 1), pvrtcColorOf(bitsOf(word, 48, 16), 0)}});
      }
    }
  }

  Pixel pixelAt(int x, int y) const {
    const Mix mix = _blockWidth == 4 ? narrowMixAt(x, y) : wideMixAt(x, y);
    const std::array<int, 4> first = stretchedAt(x, y, 0);
    const std::array<int, 4> second = stretchedAt(x, y, 1);
    const auto channel = [&](int part) { return (first[part] * (8 - mix.eighths) + second[part] * mix.eighths) / 8; };
    return pixelOf(channel(0), channel(1), channel(2), mix.isClear ? 0 : channel(3));
  }

 private:
  struct Block {
    std::uint32_t weights;
    bool hasOtherMode;
    std::array<PvrtcColor, 2> colors;
  };
  struct Mix {
    /// The share of the second image.
    int eighths;
    bool isClear = false;
  };

  static constexpr std::array<int, 4> kEighths{0, 3, 5, 8};

  /// The bits of the row and the column alternate, for as long as both have any.
  std::uint64_t placeOf(int column, int row) const {
    std::uint64_t place = 0;
    for (int bit = 0, next = 0; 1 << bit < std::max(_across, _down); ++bit) {
      if (1 << bit < _down) place |= static_cast<std::uint64_t>(bitsOf(row, bit, 1)) << next++;
      if (1 << bit < _across) place |= static_cast<std::uint64_t>(bitsOf(column, bit, 1)) << next++;
    }
    return place;
  }

  const Block& blockAt(int x, int y) const {
    return _blocks[(y >> 2 & (_down - 1)) * _across + (x >> (_blockWidth == 4 ? 2 : 3) & (_across - 1))];
  }

  /// A block's colour lies at its middle. The result has eight bits for each channel.
  std::array<int, 4> stretchedAt(int x, int y, int image) const {
    const int left = x - _blockWidth / 2;
    const int top = y - 2;
    const int eighthsAcross = (left & (_blockWidth - 1)) * (_blockWidth == 4 ? 2 : 1);
    const int quartersDown = top & 3;
    std::array<int, 4> sum{};
    for (int corner = 0; corner < 4; ++corner) {
      const PvrtcColor& color = blockAt(left + corner % 2 * _blockWidth, top + corner / 2 * 4).colors[image];
      const int share =
          (corner % 2 == 0 ? 8 - eighthsAcross : eighthsAcross) * (corner < 2 ? 4 - quartersDown : quartersDown);
      for (int part = 0; part < 4; ++part) sum[part] += color[part] * share;
    }
    return {sum[0] / 4 + sum[0] / 128, sum[1] / 4 + sum[1] / 128, sum[2] / 4 + sum[2] / 128, sum[3] / 2 + sum[3] / 32};
  }

  /// Two bits for each pixel. The other mode has a code for a hole.
  Mix narrowMixAt(int x, int y) const {
    const Block& block = blockAt(x, y);
    const int code = bitsOf(block.weights, y % 4 * 8 + x % 4 * 2, 2);
    return block.hasOtherMode && (code == 1 || code == 2) ? Mix{4, code == 2} : Mix{kEighths[code]};
  }

  /// One bit for each pixel. In the other mode, every second pixel has two, and the rest take after their neighbours.
  Mix wideMixAt(int x, int y) const {
    const Block& block = blockAt(x, y);
    if (!block.hasOtherMode || (x + y) % 2 == 0) return {storedEighthsAt(x, y)};
    const int beside = storedEighthsAt(x - 1, y) + storedEighthsAt(x + 1, y);
    const int aboveAndBelow = storedEighthsAt(x, y - 1) + storedEighthsAt(x, y + 1);
    if (bitsOf(block.weights, 0, 1) == 0) return {(beside + aboveAndBelow + 2) / 4};
    return {((bitsOf(block.weights, 20, 1) == 0 ? beside : aboveAndBelow) + 1) / 2};
  }

  int storedEighthsAt(int x, int y) const {
    const Block& block = blockAt(x, y);
    const int at = (y & 3) * 8 + (x & 7);
    if (!block.hasOtherMode) return 8 * bitsOf(block.weights, at, 1);
    // Two pixels give up a bit, to say which neighbours count.
    const bool hasOneBit = at == 0 || (at == 20 && bitsOf(block.weights, 0, 1) != 0);
    return hasOneBit ? 8 * bitsOf(block.weights, at + 1, 1) : kEighths[bitsOf(block.weights, at & ~1, 2)];
  }

  int _blockWidth;
  int _across;
  int _down;
  /// Row by row.
  std::vector<Block> _blocks;
};

}  // namespace

void decodePvrtc(std::string_view blocks, int blockWidth, bool hasAlpha, Bitmap& bitmap) {
  const PvrtcTexture texture(blocks, blockWidth, bitmap.size);
  for (int y = 0; y < static_cast<int>(bitmap.size.height); ++y) {
    for (int x = 0; x < static_cast<int>(bitmap.size.width); ++x)
      bitmap.row(y)[x] = texture.pixelAt(x, y) | (hasAlpha ? 0 : kOpaque);
  }
}

}  // namespace jsb
