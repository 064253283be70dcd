#pragma once

#include <optional>
#include <string_view>

namespace jsb {

/// The seconds of an MP3, Ogg, WAV, FLAC or MP4 file, sound or video. Nothing for another format, or a damaged header.
std::optional<double> readMediaLength(std::string_view bytes);

}  // namespace jsb
