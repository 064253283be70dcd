#pragma once

#include <string_view>

namespace jsb {

/// Whether a PNG, JPEG, MP3, Ogg, WAV, MP4 or font file ends before its own structure does. Decoders pass over that,
/// and give what is there. False for any other format.
bool isCutShort(std::string_view bytes);

}  // namespace jsb
