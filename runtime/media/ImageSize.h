#pragma once

#include <cstdint>

namespace jsb {

/// 8192 by 8192. Scripts are handed four bytes for each pixel.
constexpr std::uint64_t kMaxImagePixels = std::uint64_t{1} << 26;

struct ImageSize {
  std::uint32_t width = 0;
  std::uint32_t height = 0;

  bool operator==(const ImageSize&) const = default;
};

}  // namespace jsb
