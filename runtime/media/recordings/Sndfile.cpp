#include <sndfile.h>

#include <algorithm>
#include <cstdint>

#include "runtime/base/LateLibrary.h"
#include "runtime/media/recordings/Readers.h"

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

}  // namespace

std::optional<double> secondsBySndfile(std::string_view bytes) {
  static const auto open = findInSndfile<decltype(sf_open_virtual)>("sf_open_virtual");
  static const auto close = findInSndfile<decltype(sf_close)>("sf_close");
  SF_VIRTUAL_IO functions{SoundInput::size, SoundInput::seek, SoundInput::read, nullptr, SoundInput::tell};
  SoundInput input{bytes};
  SF_INFO info{};
  SNDFILE* file = open(&functions, SFM_READ, &info, &input);
  if (file == nullptr) return std::nullopt;
  close(file);
  if (info.frames <= 0 || info.frames == SF_COUNT_MAX) return std::nullopt;
  return static_cast<double>(info.frames) / info.samplerate;
}

}  // namespace jsb
