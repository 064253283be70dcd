#pragma once

#include <optional>
#include <string>

#include "runtime/media/Bitmap.h"
#include "runtime/media/TextureFormat.h"

// Images in the formats that Cocos loads: PNG, JPEG, WebP, TIFF, TGA, PKM, PVR and ASTC, also within gzip, CCZ or a
// file of mipmaps. Each message starts with the image's `name`.
namespace jsb {

struct ImageFacts {
  ImageSize size;
  TextureFormat format = {};
  /// Why a phone would show it broken, though it loads.
  std::optional<std::string> flaw = {};
  /// Whether it has more levels than its shorter side can be halved for.
  bool hasOblongMipmaps = false;
};

/// Finds out what it can without decoding the pixels. Throws a jsb::Error for an image that a phone refuses, and for a
/// size past the limit.
ImageFacts inspectImage(std::string_view name, std::string_view bytes);

/// Throws the same, and also for a flaw, for damage among the pixels, and for a TIFF.
Bitmap decodeImage(std::string_view name, std::string_view bytes);
/// Throws likewise, but gives only the facts.
ImageFacts verifyImage(std::string_view name, std::string_view bytes);

/// What lies within gzip or Cocos' own CCZ; nothing if the bytes are neither. Throws if they are damaged.
std::optional<std::string> unwrapImage(std::string_view name, std::string_view bytes);

/// Whether it is an encrypted CCZ, whose key is in the native code of the game.
bool isPhoneOnlyImage(std::string_view bytes);

}  // namespace jsb
