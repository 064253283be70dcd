#include "runtime/media/Wholeness.h"

#include <array>
#include <cstdint>

#include "runtime/base/ByteOrder.h"

namespace jsb {
namespace {

bool isWavCut(std::string_view bytes) {
  for (std::uint64_t at = 12; at + 8 <= bytes.size(); at += 8 + (littleEndianAt(bytes, at + 4, 4) + 1) / 2 * 2) {
    // A recorder that cannot seek leaves the length at its largest.
    const std::uint64_t length = littleEndianAt(bytes, at + 4, 4);
    if (bytes.substr(at, 4) == "data") return length < INT32_MAX && at + 8 + length > bytes.size();
  }
  return true;
}

bool isOggCut(std::string_view bytes) {
  constexpr std::uint64_t kHeader = 27;
  constexpr std::uint64_t kEndOfStream = 4;
  bool hasEnded = false;
  for (std::uint64_t at = 0; bytes.substr(at).starts_with("OggS");) {
    hasEnded = (byteAt(bytes, at + 5) & kEndOfStream) != 0;
    const std::uint64_t segments = byteAt(bytes, at + kHeader - 1);
    std::uint64_t length = kHeader + segments;
    for (std::uint64_t index = 0; index < segments; ++index) length += byteAt(bytes, at + kHeader + index);
    if ((at += length) > bytes.size()) return true;
  }
  return !hasEnded;
}

bool isMp4Cut(std::string_view bytes) {
  for (std::uint64_t at = 0; at + 8 <= bytes.size();) {
    const std::uint64_t length =
        bigEndianAt(bytes, at, 4) == 1 ? bigEndianAt(bytes, at + 8, 8) : bigEndianAt(bytes, at, 4);
    if (length > bytes.size() - at) return true;
    if (length < 8) break;
    at += length;
  }
  return false;
}

bool isFontCut(std::string_view bytes) {
  for (std::uint64_t table = 0; table < bigEndianAt(bytes, 4, 2); ++table) {
    const std::uint64_t entry = 12 + 16 * table;
    if (entry + 16 > bytes.size() ||
        bigEndianAt(bytes, entry + 8, 4) + bigEndianAt(bytes, entry + 12, 4) > bytes.size())
      return true;
  }
  return false;
}

/// Of the MPEG Layer III frame with this header; 0 if it is not one.
std::uint64_t mp3FrameLength(std::uint64_t header) {
  static constexpr std::array<std::array<std::uint64_t, 16>, 2> kKilobits{
      {{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0},
       {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0}}};
  static constexpr std::array<std::uint64_t, 3> kRates{44100, 48000, 32000};
  const std::uint64_t version = header >> 19 & 3;
  const std::uint64_t rateIndex = header >> 10 & 3;
  if ((header & 0xFFE60000) != 0xFFE20000 || version == 1 || rateIndex == 3) return 0;
  const bool isMpeg1 = version == 3;
  const std::uint64_t kilobits = kKilobits[isMpeg1 ? 1 : 0][header >> 12 & 15];
  const std::uint64_t rate = kRates[rateIndex] / (isMpeg1 ? 1 : version == 2 ? 2 : 4);
  return kilobits == 0 ? 0 : (isMpeg1 ? 144'000 : 72'000) * kilobits / rate + (header >> 9 & 1);
}

bool isMp3Cut(std::string_view bytes) {
  std::uint64_t at = 0;
  if (bytes.starts_with("ID3")) {
    for (std::uint64_t index = 6; index < 10; ++index) at = at << 7 | byteAt(bytes, index);
    at += 10;
  }
  while (const std::uint64_t length = mp3FrameLength(bigEndianAt(bytes, at, 4))) at += length;
  return at > bytes.size();
}

}  // namespace

bool isCutShort(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\x89PNG")) return bytes.rfind("IEND\xAE\x42\x60\x82") == bytes.npos;
  // A thumbnail has an end of its own, before the picture's last scan starts.
  if (bytes.starts_with("\xFF\xD8")) return bytes.find("\xFF\xD9", bytes.rfind("\xFF\xDA")) == bytes.npos;
  if (bytes.starts_with("OggS")) return isOggCut(bytes);
  if (bytes.size() >= 12 && bytes.substr(8, 4) == "WAVE") return isWavCut(bytes);
  if (bytes.size() >= 8 && bytes.substr(4, 4) == "ftyp") return isMp4Cut(bytes);
  if (bytes.starts_with("\0\1\0\0"sv) || bytes.starts_with("OTTO")) return isFontCut(bytes);
  return isMp3Cut(bytes);
}

}  // namespace jsb
