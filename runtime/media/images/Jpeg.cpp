#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
// These need <cstdio> before them, and come in this order.
#include <jpeglib.h>
// It lists the messages of the version that the last one states.
#include <jerror.h>

#include "runtime/base/Attempt.h"
#include "runtime/media/images/Formats.h"

namespace jsb {
namespace {

/// Reads through libjpeg, as Cocos does.
class JpegReader {
 public:
  explicit JpegReader(std::string_view bytes) : _bytes(bytes) {
    _jpeg.err = jpeg_std_error(&_errors);
    _jpeg.client_data = this;
    _errors.error_exit = [](j_common_ptr jpeg) { std::longjmp(of(jpeg)._escape, 1); };
    _errors.emit_message = [](j_common_ptr jpeg, int /*level*/) { of(jpeg).noteMessage(); };
  }
  ~JpegReader() { jpeg_destroy_decompress(&_jpeg); }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;

  /// Goes as far as the first row. From there on libjpeg refuses nothing: it makes up what it cannot read.
  ImageSize start() {
    attempt([&] {
      jpeg_create_decompress(&_jpeg);
      jpeg_mem_src(&_jpeg, unsignedData(_bytes), _bytes.size());
      jpeg_read_header(&_jpeg, TRUE);
    });
    if (_jpeg.num_components == 4) throw Error("a phone does not load a CMYK JPEG; save it as RGB");
    const ImageSize size = checkedSize(_jpeg.image_width, _jpeg.image_height);
    _jpeg.out_color_space = JCS_EXT_RGBA;
    attempt([&] { jpeg_start_decompress(&_jpeg); });
    return size;
  }

  void decode(Bitmap& bitmap) {
    start();
    attempt([&] {
      while (_jpeg.output_scanline < _jpeg.output_height) {
        auto* row = reinterpret_cast<JSAMPROW>(bitmap.row(_jpeg.output_scanline));
        jpeg_read_scanlines(&_jpeg, &row, 1);
      }
    });
    if (_hasRunOut && (_hasLostPixels || lacksLastScans())) throw Error(kCutShort);
    if (_hasLostPixels) throw Error("the image is damaged");
  }

 private:
  static JpegReader& of(j_common_ptr jpeg) { return *static_cast<JpegReader*>(jpeg->client_data); }

  /// libjpeg leaves by a long jump, so the steps may own nothing.
  template <class Steps>
  void attempt(const Steps& steps) {
    if (setjmp(_escape) == 0) return steps();
    std::array<char, JMSG_LENGTH_MAX> cause{};
    _errors.format_message(reinterpret_cast<j_common_ptr>(&_jpeg), cause.data());
    throw Error(_hasRunOut ? kCutShort : concat("a phone's JPEG decoder refuses it: ", cause.data()));
  }

  /// The other messages, such as that of stray bytes before a marker, leave the picture whole.
  void noteMessage() {
    const int code = _errors.msg_code;
    _hasRunOut |= code == JWRN_JPEG_EOF;
    _hasLostPixels |= code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC;
  }

  /// For each coefficient of a progressive image, libjpeg counts the bits that no scan has given.
  bool lacksLastScans() const {
    return _jpeg.coef_bits != nullptr &&
           std::any_of(_jpeg.coef_bits, _jpeg.coef_bits + _jpeg.num_components,
                       [](const auto& lacking) { return std::ranges::count(lacking, 0) != DCTSIZE2; });
  }

  std::string_view _bytes;
  jpeg_decompress_struct _jpeg{};
  jpeg_error_mgr _errors{};
  std::jmp_buf _escape{};
  bool _hasRunOut = false;
  bool _hasLostPixels = false;
};

}  // namespace

MaybeImage openJpeg(std::string_view bytes) {
  if (!bytes.starts_with("\xFF\xD8")) return std::nullopt;
  EncodedImage image{JpegReader(bytes).start(), [bytes](Bitmap& bitmap) { JpegReader(bytes).decode(bitmap); }};
  // Only decoding tells whether more than the end's marker is lost.
  if (!bytes.ends_with("\xFF\xD9")) {
    Bitmap trial(image.size);
    image.flaw = failureOf([&] { image.decode(trial); });
  }
  return image;
}

}  // namespace jsb
