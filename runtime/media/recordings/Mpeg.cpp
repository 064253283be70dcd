#include <algorithm>

#include "runtime/base/ByteOrder.h"
#include "runtime/media/recordings/Readers.h"

namespace jsb {
namespace {

struct MpegFrame {
  std::uint64_t length = 0;
  double seconds = 0;
  /// The version, the layer and the sample rate, which all frames of a sound share.
  std::uint64_t kind = 0;
};

/// It has no length if no frame starts there.
MpegFrame mpegFrameAt(std::string_view bytes, std::uint64_t at) {
  static constexpr std::uint64_t kKilobits[3][16] = {
      {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0},        // Versions 2 and 2.5
      {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0},    // Version 1, Layer III
      {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384, 0}};  // Version 1, Layer II
  static constexpr std::uint64_t kRates[] = {44100, 48000, 32000};
  const std::uint64_t header = bigEndianAt(bytes, at, 4);
  const std::uint64_t version = header >> 19 & 3;
  const std::uint64_t layer = 4 - (header >> 17 & 3);
  const std::uint64_t rateIndex = header >> 10 & 3;
  if (header >> 21 != 0x7FF || version == 1 || (layer != 2 && layer != 3) || rateIndex == 3) return {};
  const bool isVersion1 = version == 3;
  const std::uint64_t kilobits = kKilobits[isVersion1 ? 4 - layer : 0][header >> 12 & 15];
  if (kilobits == 0) return {};
  const std::uint64_t rate = kRates[rateIndex] / (isVersion1 ? 1 : version == 2 ? 2 : 4);
  const std::uint64_t samples = isVersion1 || layer == 2 ? 1152 : 576;
  return {samples * 125 * kilobits / rate + (header >> 9 & 1), static_cast<double>(samples) / static_cast<double>(rate),
          header & 0xFFFE0C00};
}

/// As on Android: the next place, within 128 KiB, where four frames of one kind follow each other.
std::optional<std::uint64_t> findMpegFrames(std::string_view bytes, std::uint64_t from) {
  for (std::uint64_t start = from; start < std::min<std::uint64_t>(bytes.size(), from + (128 << 10)); ++start) {
    const std::uint64_t kind = mpegFrameAt(bytes, start).kind;
    int count = 0;
    for (std::uint64_t at = start; kind != 0 && mpegFrameAt(bytes, at).kind == kind;
         at += mpegFrameAt(bytes, at).length) {
      if (++count == 4) return start;
    }
  }
  return std::nullopt;
}

/// Many encoders fill the first frame with a count of the frames, in the place of sound.
std::optional<std::uint64_t> statedFramesIn(std::string_view frame) {
  for (const std::size_t at : {13, 21, 36}) {
    const std::string_view name = frame.substr(std::min(at, frame.size()), 4);
    if (name == "VBRI") return bigEndianAt(frame, at + 14, 4);
    if ((name == "Xing" || name == "Info") && byteAt(frame, at + 7) % 2 == 1) return bigEndianAt(frame, at + 8, 4);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Recording> inspectMpeg(std::string_view bytes) {
  std::optional<std::uint64_t> at = findMpegFrames(bytes, 0);
  if (!at) return std::nullopt;
  const MpegFrame first = mpegFrameAt(bytes, *at);
  const std::optional<std::uint64_t> stated = statedFramesIn(bytes.substr(*at, first.length));
  std::uint64_t frames = 0;
  while (at && *at < bytes.size()) {
    const std::uint64_t length = mpegFrameAt(bytes, *at).length;
    at = length > 0 ? *at + length : findMpegFrames(bytes, *at);
    if (length > 0 && *at <= bytes.size()) ++frames;
  }
  // Some encoders count the frame that holds the count and some do not.
  Recording recording{first.seconds * static_cast<double>(stated ? frames - 1 : frames),
                      endingOf(frames, stated.value_or(0))};
  if (recording.ending == Recording::Ending::Whole && at > bytes.size()) recording.ending = Recording::Ending::Abrupt;
  return recording;
}

}  // namespace jsb
