#pragma once

#include <algorithm>

#include "runtime/media/ImageSize.h"

namespace jsb {

/// How many blocks cover that many pixels.
constexpr std::uint64_t blocksAlong(std::uint64_t pixels, std::uint64_t blockSide) {
  return (pixels + blockSide - 1) / blockSide;
}

/// How a GPU keeps pixels. Cocos turns every image that is not compressed into four bytes a pixel.
struct TextureFormat {
  ImageSize block = {1, 1};
  std::uint64_t blockBytes = 4;
  std::uint64_t leastBlocksAlong = 1;

  bool isCompressed() const { return block.width > 1; }

  /// Each level is half as wide and as high as the one before. A texture has from 1 to 32.
  std::uint64_t bytesOf(ImageSize size, std::uint64_t levels = 1) const {
    std::uint64_t blocks = 0;
    for (std::uint64_t level = 0; level < std::clamp<std::uint64_t>(levels, 1, 32); ++level) {
      blocks += std::max(blocksAlong(size.width >> level, block.width), leastBlocksAlong) *
                std::max(blocksAlong(size.height >> level, block.height), leastBlocksAlong);
    }
    return blocks * blockBytes;
  }
};

}  // namespace jsb
