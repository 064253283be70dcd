#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace jsb {

/// 8192 by 8192. Scripts are handed four bytes for each pixel.
constexpr std::uint64_t kMaxImagePixels = std::uint64_t{1} << 26;

struct ImageSize {
  std::uint32_t width = 0;
  std::uint32_t height = 0;

  bool operator==(const ImageSize&) const = default;
};

/// The image within gzip or Cocos' own CCZ; nothing if the bytes are neither.
std::optional<std::string> unwrapImage(std::string_view name, std::string_view bytes);

/// Reads the header of an image in any format that a phone loads. Throws a jsb::Error that starts with
/// `name` for anything else, and for a size past the limit.
ImageSize readImageSize(std::string_view name, std::string_view bytes);

/// Whether it is an encrypted CCZ, whose key is in the native code of the game.
bool isPhoneOnlyImage(std::string_view bytes);

}  // namespace jsb
