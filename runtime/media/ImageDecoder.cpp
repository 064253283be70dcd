#include "runtime/media/ImageDecoder.h"

#include "runtime/base/ByteOrder.h"
#include "runtime/base/Inflate.h"
#include "runtime/media/images/Formats.h"

namespace jsb {

std::optional<std::string> unwrapImage(std::string_view name, std::string_view bytes) {
  constexpr std::size_t kLimit = kMaxImagePixels * 4 + (1 << 20);
  constexpr std::size_t kCczHeaderBytes = 16;
  if (bytes.starts_with(kGzipMagic)) return inflate(Wrapping::Gzip, name, bytes, kLimit);
  if (bytes.size() < kCczHeaderBytes || !bytes.starts_with("CCZ!")) return std::nullopt;
  std::string image = inflate(Wrapping::Zlib, name, bytes.substr(kCczHeaderBytes), kLimit);
  // A method, a version, four spare bytes, and the room that a phone makes for the image.
  if (bigEndianAt(bytes, 4, 2) != 0 || bigEndianAt(bytes, 6, 2) > 2 || bigEndianAt(bytes, 12, 4) < image.size())
    throw Error(concat(name, ": its CCZ header is damaged"));
  return image;
}

namespace {

EncodedImage openImage(std::string_view name, std::string_view bytes) {
  for (const auto open : {openPng, openJpeg, openWebp, openTiff, openPvr, openPkm, openAstc, openMipmaps}) {
    if (MaybeImage image = open(bytes)) return *std::move(image);
  }
  // A TGA has no signature.
  if (MaybeImage image = name.ends_with(".tga") ? openTga(bytes) : std::nullopt) return *std::move(image);
  throw Error("not a PNG, JPEG, WebP, PKM or PVR image, nor ASTC, TIFF or TGA, or its header is damaged");
}

Bitmap pixelsOf(const EncodedImage& image) {
  if (image.flaw) throw Error(*image.flaw);
  Bitmap bitmap(image.size);
  image.decode(bitmap);
  return bitmap;
}

template <class Use>
auto withImage(std::string_view name, std::string_view bytes, const Use& use) {
  const std::optional<std::string> inner = unwrapImage(name, bytes);
  try {
    return use(openImage(name, inner ? *inner : bytes));
  } catch (const Error& error) {
    throw Error(concat(name, ": ", error.what()));
  }
}

}  // namespace

ImageFacts inspectImage(std::string_view name, std::string_view bytes) {
  return withImage(name, bytes, [&](const EncodedImage& image) {
    return ImageFacts{image.size, image.format,
                      image.flaw ? std::optional(concat(name, ": ", *image.flaw)) : std::nullopt,
                      image.hasOblongMipmaps};
  });
}

Bitmap decodeImage(std::string_view name, std::string_view bytes) { return withImage(name, bytes, pixelsOf); }

ImageFacts verifyImage(std::string_view name, std::string_view bytes) {
  return withImage(name, bytes, [](const EncodedImage& image) {
    if (!image.isSurelySound()) pixelsOf(image);
    return ImageFacts{image.size, image.format, {}, image.hasOblongMipmaps};
  });
}

bool isPhoneOnlyImage(std::string_view bytes) { return bytes.starts_with("CCZp"); }

}  // namespace jsb
