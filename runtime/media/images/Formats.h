#pragma once

#include <jsb/Error.h>

#include <functional>
#include <optional>

#include "runtime/base/Text.h"
#include "runtime/media/Bitmap.h"
#include "runtime/media/TextureFormat.h"

namespace jsb {

inline constexpr const char* kCutShort = "the file is cut short";

/// An image whose header has been read. It refers to the file's bytes.
struct EncodedImage {
  ImageSize size;
  /// Fills a bitmap of that size, or throws a jsb::Error. It must not be called if there is a flaw.
  std::function<void(Bitmap&)> decode;
  std::optional<std::string> flaw = {};
  TextureFormat format = {};
  bool hasOblongMipmaps = false;
  /// A format may have a quicker way to tell that `decode` would succeed. False says nothing.
  std::function<bool()> isSurelySound = [] { return false; };
};

using MaybeImage = std::optional<EncodedImage>;

// Each gives nothing for a file of another format, and throws a jsb::Error with the cause for one that a phone refuses.
MaybeImage openPng(std::string_view bytes);
MaybeImage openJpeg(std::string_view bytes);
MaybeImage openWebp(std::string_view bytes);
MaybeImage openTiff(std::string_view bytes);
MaybeImage openTga(std::string_view bytes);
MaybeImage openPkm(std::string_view bytes);
MaybeImage openPvr(std::string_view bytes);
MaybeImage openAstc(std::string_view bytes);
/// Creator 3's file of a compressed texture's mipmaps. It gives the largest.
MaybeImage openMipmaps(std::string_view bytes);

/// Throws a jsb::Error if it is empty or past the limit.
inline ImageSize checkedSize(std::uint64_t width, std::uint64_t height) {
  if (width == 0 || height == 0) throw Error("its header gives it no pixels");
  if (width * height > kMaxImagePixels)
    throw Error(concat(width, " by ", height, " is past the limit of ", countOf(kMaxImagePixels, "pixel")));
  return {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
}

inline const std::uint8_t* unsignedData(std::string_view bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

}  // namespace jsb
