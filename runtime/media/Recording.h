#pragma once

#include <optional>
#include <string_view>

namespace jsb {

/// A sound or a video.
struct Recording {
  enum class Ending {
    Whole,
    /// It stops early, and a phone plays it that far. Editors leave files so, when they trim them.
    Abrupt,
    /// More than a tenth of what it states is lost, or an unknown part of a format that is never trimmed so.
    Cut,
  };

  /// Nothing if the file does not tell.
  std::optional<double> seconds;
  Ending ending = Ending::Whole;
};

/// Follows the structure of an MP3, AAC, Ogg, WAV, FLAC, AIFF, CAF or MP4 file, and decodes no sample. Nothing for
/// another format, or if there is nothing to play.
std::optional<Recording> inspectRecording(std::string_view bytes);

}  // namespace jsb
