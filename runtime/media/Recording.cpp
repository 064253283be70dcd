#include "runtime/media/Recording.h"

#include <algorithm>

#include "runtime/base/ByteOrder.h"
#include "runtime/media/recordings/Readers.h"

namespace jsb {
namespace {

using MaybeRecording = std::optional<Recording>;

/// An ID3 tag states its length in four bytes of seven bits.
std::string_view withoutTags(std::string_view bytes) {
  while (bytes.starts_with("ID3")) {
    std::uint64_t length = 0;
    for (std::uint64_t at = 6; at < 10; ++at) length = length << 7 | (byteAt(bytes, at) & 0x7F);
    bytes.remove_prefix(std::min<std::uint64_t>(10 + length, bytes.size()));
  }
  return bytes;
}

MaybeRecording inspectBySndfile(std::string_view bytes, Recording::Ending ending) {
  const std::optional<double> seconds = secondsBySndfile(bytes);
  return seconds || ending == Recording::Ending::Cut ? MaybeRecording({seconds, ending}) : std::nullopt;
}

/// A WAV file is chunks, each a name and a length.
MaybeRecording inspectWav(std::string_view bytes) {
  constexpr std::uint64_t kMp3Format = 0x55;
  bool holdsMp3 = false;
  for (std::uint64_t at = 12; at + 8 <= bytes.size(); at += 8 + (littleEndianAt(bytes, at + 4, 4) + 1) / 2 * 2) {
    if (bytes.substr(at, 4) == "fmt ") holdsMp3 = littleEndianAt(bytes, at + 8, 2) == kMp3Format;
    if (bytes.substr(at, 4) != "data") continue;
    const std::string_view samples = bytes.substr(at + 8);
    // A recorder that cannot seek leaves the length at its largest.
    const std::uint64_t length = littleEndianAt(bytes, at + 4, 4);
    const Recording::Ending ending = endingOf(samples.size(), length < INT32_MAX ? length : 0);
    if (!holdsMp3) return inspectBySndfile(bytes, ending);
    const MaybeRecording inner = inspectMpeg(samples);
    return inner ? MaybeRecording({inner->seconds, ending}) : std::nullopt;
  }
  return std::nullopt;
}

/// An Ogg file is pages, each with a table of its parts' lengths. Some encoders never flag the last page, but none
/// leaves a part of one.
Recording::Ending endingOfOgg(std::string_view bytes) {
  constexpr std::uint64_t kHeader = 27;
  constexpr std::uint64_t kEndOfStream = 4;
  for (std::uint64_t at = 0; bytes.substr(at).starts_with("OggS");) {
    const bool isLast = (byteAt(bytes, at + 5) & kEndOfStream) != 0;
    const std::uint64_t parts = byteAt(bytes, at + kHeader - 1);
    std::uint64_t end = at + kHeader + parts;
    for (std::uint64_t index = 0; index < parts; ++index) end += byteAt(bytes, at + kHeader + index);
    // A decoder drops the whole of a page that is cut.
    if (end > bytes.size()) return isLast ? endingOf(at, end) : Recording::Ending::Cut;
    at = end;
  }
  return Recording::Ending::Whole;
}

/// An MP4 file is boxes, each a length and a name. A length of 1 says that a longer one follows, and 0 means the rest.
struct Mp4Box {
  explicit Mp4Box(std::string_view boxes)
      : headerBytes(bigEndianAt(boxes, 0, 4) == 1 ? 16 : 8),
        length(headerBytes == 16 ? bigEndianAt(boxes, 8, 8) : bigEndianAt(boxes, 0, 4)) {
    if (length < headerBytes) length = boxes.size();
  }

  std::uint64_t headerBytes;
  std::uint64_t length;
};

/// The movie's header has two dates, the ticks in a second, and the ticks. Version 1 has longer numbers.
std::optional<double> secondsOfMovie(std::string_view boxes) {
  while (boxes.size() >= 40 && boxes.substr(4, 4) != "mvhd")
    boxes.remove_prefix(std::min<std::uint64_t>(Mp4Box(boxes).length, boxes.size()));
  if (boxes.size() < 40) return std::nullopt;
  const std::size_t width = boxes[8] == 1 ? 8 : 4;
  const auto rate = static_cast<double>(bigEndianAt(boxes, 12 + 2 * width, 4));
  const auto ticks = static_cast<double>(bigEndianAt(boxes, 16 + 2 * width, width));
  return rate > 0 && ticks > 0 ? std::optional(ticks / rate) : std::nullopt;
}

/// Nothing can be played without the whole of the movie's box, which says where the samples are.
MaybeRecording inspectMp4(std::string_view boxes) {
  MaybeRecording recording;
  while (boxes.size() >= 16) {
    const Mp4Box box(boxes);
    const std::string_view name = boxes.substr(4, 4);
    if (box.length > boxes.size()) {
      if (!recording) return Recording{std::nullopt, Recording::Ending::Cut};
      if (name == "mdat") recording->ending = endingOf(boxes.size(), box.length);
      break;
    }
    if (name == "moov") recording = {secondsOfMovie(boxes.substr(box.headerBytes, box.length - box.headerBytes))};
    boxes.remove_prefix(box.length);
  }
  return recording;
}

}  // namespace

std::optional<Recording> inspectRecording(std::string_view bytes) {
  bytes = withoutTags(bytes);
  if (bytes.size() < 12) return std::nullopt;
  if (bytes.substr(4, 4) == "ftyp") return inspectMp4(bytes);
  if (bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WAVE") return inspectWav(bytes);
  if (bytes.starts_with("OggS")) return inspectBySndfile(bytes, endingOfOgg(bytes));
  if (bytes.starts_with("fLaC") || bytes.starts_with("FORM") || bytes.starts_with("caff"))
    return inspectBySndfile(bytes, Recording::Ending::Whole);
  const bool isRawAac = (bigEndianAt(bytes, 0, 2) & 0xFFF6) == 0xFFF0;
  return isRawAac ? Recording{} : inspectMpeg(bytes);
}

}  // namespace jsb
