#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <span>

#include "runtime/base/LateLibrary.h"
#include "runtime/media/Samples.h"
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

/// What `use` makes of the open file; nothing if the bytes do not open.
template <class Use>
std::invoke_result_t<Use, SNDFILE*, SF_INFO> withSound(std::string_view bytes, const Use& use) {
  static const auto open = findInSndfile<decltype(sf_open_virtual)>("sf_open_virtual");
  static const auto close = findInSndfile<decltype(sf_close)>("sf_close");
  SF_VIRTUAL_IO functions{SoundInput::size, SoundInput::seek, SoundInput::read, nullptr, SoundInput::tell};
  SoundInput input{bytes};
  SF_INFO info{};
  const std::unique_ptr<SNDFILE, decltype(close)> file(open(&functions, SFM_READ, &info, &input), close);
  if (!file) return std::nullopt;
  return use(file.get(), info);
}

}  // namespace

std::optional<double> secondsBySndfile(std::string_view bytes) {
  return withSound(bytes, [](SNDFILE*, const SF_INFO& info) -> std::optional<double> {
    if (info.frames <= 0 || info.frames == SF_COUNT_MAX) return std::nullopt;
    return static_cast<double>(info.frames) / info.samplerate;
  });
}

std::optional<Samples> decodeSamples(std::string_view bytes) {
  constexpr std::size_t kMostSamples = 1 << 27;
  constexpr std::size_t kFramesAtOnce = 4096;
  static const auto read = findInSndfile<decltype(sf_read_float)>("sf_read_float");
  return withSound(bytes, [](SNDFILE* file, const SF_INFO& info) {
    Samples samples{info.samplerate, info.channels, {}};
    // The library would not scale a file of floats to integers.
    std::vector<float> part(kFramesAtOnce * info.channels);
    for (sf_count_t count = 1; count > 0 && samples.values.size() < kMostSamples;) {
      count = read(file, part.data(), std::ssize(part));
      for (const float value : std::span(part).first(count))
        samples.values.push_back(static_cast<std::int16_t>(std::fmin(std::fmax(value * 32768, -32768.0F), 32767.0F)));
    }
    return std::optional(std::move(samples));
  });
}

}  // namespace jsb
