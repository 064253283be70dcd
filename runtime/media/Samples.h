#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace jsb {

struct Samples {
  int rate = 0;
  int channels = 0;
  /// Each frame has one for each channel.
  std::vector<std::int16_t> values;
};

/// Decodes an MP3, Ogg, WAV, FLAC, AIFF or CAF file, as far as its first 2^27 samples. Nothing for another format.
std::optional<Samples> decodeSamples(std::string_view bytes);

}  // namespace jsb
