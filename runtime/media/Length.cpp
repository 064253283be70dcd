#include "runtime/media/Length.h"

#include <sndfile.h>

#include <algorithm>
#include <cstdint>

#include "runtime/base/ByteOrder.h"
#include "runtime/base/LateLibrary.h"

namespace jsb {
namespace {

template <class Function>
Function* findInSndfile(const char* name) {
  return findInLibrary<Function>("libsndfile.so.1", "libsndfile1", name);
}

/// Bytes in memory, as libsndfile reads them.
struct SoundInput {
  std::string_view bytes;
  sf_count_t position = 0;

  static SoundInput& of(void* input) { return *static_cast<SoundInput*>(input); }
  static sf_count_t size(void* input) { return std::ssize(of(input).bytes); }
  static sf_count_t tell(void* input) { return of(input).position; }
  static sf_count_t seek(sf_count_t offset, int whence, void* input) {
    const sf_count_t origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(input) : size(input);
    return of(input).position = std::clamp<sf_count_t>(origin + offset, 0, size(input));
  }
  static sf_count_t read(void* target, sf_count_t count, void* input) {
    const auto copied = static_cast<sf_count_t>(of(input).bytes.copy(static_cast<char*>(target), count, tell(input)));
    of(input).position += copied;
    return copied;
  }
};

std::optional<double> soundLength(std::string_view bytes) {
  static const auto open = findInSndfile<decltype(sf_open_virtual)>("sf_open_virtual");
  static const auto close = findInSndfile<decltype(sf_close)>("sf_close");
  SF_VIRTUAL_IO functions{SoundInput::size, SoundInput::seek, SoundInput::read, nullptr, SoundInput::tell};
  // libsndfile refuses an MP3 file whose tag is empty.
  const bool hasEmptyTag = bytes.size() > 10 && bytes.starts_with("ID3") && bytes.substr(6, 4) == std::string(4, '\0');
  SoundInput input{bytes.substr(hasEmptyTag ? 10 : 0)};
  SF_INFO info{};
  SNDFILE* file = open(&functions, SFM_READ, &info, &input);
  if (file == nullptr) return std::nullopt;
  close(file);
  if (info.frames <= 0 || info.frames == SF_COUNT_MAX) return std::nullopt;
  return static_cast<double>(info.frames) / info.samplerate;
}

/// An MP4 file is boxes, each a length and a name. A length of 1 says that a longer one follows.
std::string_view contentOfBox(std::string_view boxes, std::string_view name) {
  while (boxes.size() >= 16) {
    const bool isLong = bigEndianAt(boxes, 0, 4) == 1;
    const std::uint64_t length = isLong ? bigEndianAt(boxes, 8, 8) : bigEndianAt(boxes, 0, 4);
    const std::size_t header = isLong ? 16 : 8;
    if (length < header || length > boxes.size()) break;
    if (boxes.substr(4, 4) == name) return boxes.substr(header, length - header);
    boxes.remove_prefix(length);
  }
  return {};
}

/// The movie's header has two dates, the ticks in a second, and the ticks. Version 1 has longer numbers.
std::optional<double> mp4Length(std::string_view bytes) {
  const std::string_view header = contentOfBox(contentOfBox(bytes, "moov"), "mvhd");
  if (header.size() < 32) return std::nullopt;
  const std::size_t width = header[0] == 1 ? 8 : 4;
  const auto rate = static_cast<double>(bigEndianAt(header, 4 + 2 * width, 4));
  const auto ticks = static_cast<double>(bigEndianAt(header, 8 + 2 * width, width));
  return rate > 0 && ticks > 0 ? std::optional(ticks / rate) : std::nullopt;
}

}  // namespace

std::optional<double> readMediaLength(std::string_view bytes) {
  return bytes.size() >= 8 && bytes.substr(4, 4) == "ftyp" ? mp4Length(bytes) : soundLength(bytes);
}

}  // namespace jsb
