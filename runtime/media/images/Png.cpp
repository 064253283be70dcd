#include <libdeflate.h>
#include <png.h>

#include <memory>

#include "runtime/base/ByteOrder.h"
#include "runtime/base/Handle.h"
#include "runtime/media/images/Formats.h"

namespace jsb {
namespace {

/// Reads through libpng, as Cocos does.
class PngReader {
 public:
  explicit PngReader(std::string_view bytes) : _unread(bytes) {}
  ~PngReader() { png_destroy_read_struct(&_png, &_info, nullptr); }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;

  ImageSize readHeader() {
    if (_info == nullptr) throw std::bad_alloc();
    attempt([&] {
      png_set_read_fn(_png, this, supply);
      png_set_keep_unknown_chunks(_png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);  // Skips text and colour profiles.
      png_read_info(_png, _info);
    });
    return checkedSize(png_get_image_width(_png, _info), png_get_image_height(_png, _info));
  }

  /// The bytes of each row once it is inflated, with its filter's number. Zero for an interlaced image.
  std::size_t rowSize() const {
    return png_get_interlace_type(_png, _info) == PNG_INTERLACE_NONE ? 1 + png_get_rowbytes(_png, _info) : 0;
  }

  void decode(Bitmap& bitmap) {
    readHeader();
    attempt([&] {
      png_set_expand(_png);
      png_set_strip_16(_png);
      png_set_gray_to_rgb(_png);
      png_set_add_alpha(_png, 0xFF, PNG_FILLER_AFTER);
      for (int passes = png_set_interlace_handling(_png); passes > 0; --passes) {
        for (std::uint32_t y = 0; y < bitmap.size.height; ++y)
          png_read_row(_png, reinterpret_cast<png_bytep>(bitmap.row(y)), nullptr);
      }
      png_read_end(_png, nullptr);
    });
  }

 private:
  /// libpng leaves by a long jump, so the steps may own nothing.
  template <class Steps>
  void attempt(const Steps& steps) {
    if (setjmp(png_jmpbuf(_png)) != 0) throw Error("a phone's PNG decoder refuses it: " + _failure);
    steps();
  }

  static void supply(png_structp png, png_bytep target, std::size_t count) {
    std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(png))->_unread;
    if (count > unread.size()) png_error(png, kCutShort);
    unread.remove_prefix(unread.copy(reinterpret_cast<char*>(target), count));
  }

  static void fail(png_structp png, const char* cause) {
    static_cast<PngReader*>(png_get_error_ptr(png))->_failure = cause;
    png_longjmp(png, 1);
  }

  std::string_view _unread;
  std::string _failure;
  png_structp _png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, const char*) {});
  png_infop _info = png_create_info_struct(_png);
};

/// Finds the damage that libpng would meet among the pixels, for a small part of what inflating them costs. A chunk is
/// a length, a name, data and a checksum, which counts only if the name starts with a capital.
void checkPngChunks(std::string_view chunks) {
  for (std::string_view name; name != "IEND";) {
    const std::uint64_t length = bigEndianAt(chunks, 0, 4);
    if (length + 12 > chunks.size()) throw Error(kCutShort);
    name = chunks.substr(4, 4);
    if (name[0] <= 'Z' && libdeflate_crc32(0, name.data(), length + 4) != bigEndianAt(chunks, length + 8, 4))
      throw Error("the image is damaged: a checksum is wrong");
    chunks.remove_prefix(length + 12);
  }
}

/// The data of the pixels' chunks, if nothing but the end follows the first of them. The chunks have been checked.
std::string packedPixelsOf(std::string_view chunks) {
  std::string packed;
  for (bool hasStarted = false;;) {
    const std::uint64_t length = bigEndianAt(chunks, 0, 4);
    const std::string_view name = chunks.substr(4, 4);
    if (name == "IEND" && length == 0) return packed;
    if (name == "IDAT") {
      hasStarted = true;
      packed += chunks.substr(8, length);
    } else if (hasStarted || name == "IEND") {
      return "";
    }
    chunks.remove_prefix(length + 12);
  }
}

/// libdeflate forgives two things that zlib refuses: reaching back past a smaller window than the usual, and a block
/// with too many codes.
bool startsAsUsual(std::string_view packed) {
  constexpr int kMostExtraCodes = 29;
  if (packed.size() < 4 || packed[0] != '\x78') return false;
  const std::uint8_t* block = unsignedData(packed) + 2;
  const bool hasOwnCodes = (block[0] >> 1 & 3) == 2;
  return !hasOwnCodes || (block[0] >> 3 <= kMostExtraCodes && (block[1] & 31) <= kMostExtraCodes);
}

/// Whether the pixels are laid out in the usual way, and inflate to just so many rows with known filters. That takes a
/// third of the time that decoding does.
bool inflatesToRows(std::string_view chunks, std::size_t rowSize, std::size_t rowCount) {
  const std::string packed = packedPixelsOf(chunks);
  const std::size_t size = rowSize * rowCount;
  if (packed.size() > size || !startsAsUsual(packed)) return false;
  const Handle<libdeflate_decompressor, libdeflate_free_decompressor> inflater(libdeflate_alloc_decompressor());
  const auto rows = std::make_unique_for_overwrite<std::uint8_t[]>(size);
  std::size_t used = 0;
  if (!inflater || libdeflate_zlib_decompress_ex(inflater.get(), packed.data(), packed.size(), rows.get(), size, &used,
                                                 nullptr) != LIBDEFLATE_SUCCESS) {
    return false;
  }
  for (std::size_t at = 0; at < size; at += rowSize) {
    if (rows[at] >= PNG_FILTER_VALUE_LAST) return false;
  }
  return used == packed.size();
}

}  // namespace

MaybeImage openPng(std::string_view bytes) {
  constexpr std::string_view kSignature = "\x89PNG\r\n\x1A\n";
  if (!bytes.starts_with(kSignature)) return std::nullopt;
  const std::string_view chunks = bytes.substr(kSignature.size());
  checkPngChunks(chunks);
  PngReader reader(bytes);
  EncodedImage image{reader.readHeader(), [bytes](Bitmap& bitmap) { PngReader(bytes).decode(bitmap); }};
  image.isSurelySound = std::bind_front(inflatesToRows, chunks, reader.rowSize(), image.size.height);
  return image;
}

}  // namespace jsb
