#include "runtime/media/images/JpegWriter.h"

#include <csetjmp>
#include <cstdio>
#include <cstdlib>
// It needs <cstdio> before it.
#include <jpeglib.h>

namespace jsb {
namespace {

/// libjpeg leaves by a long jump, so all that a write owns is here.
class JpegWriter {
 public:
  JpegWriter() {
    _jpeg.err = jpeg_std_error(&_errors);
    _jpeg.client_data = this;
    _errors.error_exit = [](j_common_ptr jpeg) {
      std::longjmp(static_cast<JpegWriter*>(jpeg->client_data)->_escape, 1);
    };
  }
  ~JpegWriter() {
    jpeg_destroy_compress(&_jpeg);
    std::free(_bytes);
  }
  JpegWriter(const JpegWriter&) = delete;
  JpegWriter& operator=(const JpegWriter&) = delete;

  std::string write(ImageSize size, const char* rgba) {
    constexpr std::size_t kChannels = 4;
    constexpr int kQuality = 90;
    if (setjmp(_escape) != 0) return "";
    jpeg_create_compress(&_jpeg);
    jpeg_mem_dest(&_jpeg, &_bytes, &_count);
    _jpeg.image_width = size.width;
    _jpeg.image_height = size.height;
    _jpeg.input_components = kChannels;
    _jpeg.in_color_space = JCS_EXT_RGBA;
    jpeg_set_defaults(&_jpeg);
    jpeg_set_quality(&_jpeg, kQuality, TRUE);
    jpeg_start_compress(&_jpeg, TRUE);
    while (_jpeg.next_scanline < size.height) {
      auto* row = reinterpret_cast<JSAMPROW>(const_cast<char*>(rgba + kChannels * size.width * _jpeg.next_scanline));
      jpeg_write_scanlines(&_jpeg, &row, 1);
    }
    jpeg_finish_compress(&_jpeg);
    return {reinterpret_cast<const char*>(_bytes), _count};
  }

 private:
  jpeg_compress_struct _jpeg{};
  jpeg_error_mgr _errors{};
  std::jmp_buf _escape{};
  unsigned char* _bytes = nullptr;
  unsigned long _count = 0;
};

}  // namespace

std::string encodeJpeg(ImageSize size, std::string_view rgba) { return JpegWriter().write(size, rgba.data()); }

}  // namespace jsb
