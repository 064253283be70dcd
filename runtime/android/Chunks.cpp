#include "runtime/android/Chunks.h"

#include <jsb/Error.h>

#include <algorithm>
#include <utility>

#include "runtime/base/Text.h"

namespace jsb::android {
namespace {

/// Many elements may share one long string, so this bounds what a small file can grow to.
constexpr std::uint64_t kLongestName = 255;

}  // namespace

Chunk::Chunk(std::string_view& rest) : type(halfWord(rest, 0)), whole(rest.substr(0, word(rest, 4))) {
  if (rest.size() < std::max(kChunkHeaderBytes, word(rest, 4))) throw Error("it is cut short");
  const std::uint64_t headerBytes = halfWord(rest, 2);
  if (headerBytes < kChunkHeaderBytes || headerBytes > whole.size()) throw Error("a chunk has an impossible size");
  body = whole.substr(headerBytes);
  rest.remove_prefix(whole.size());
}

std::string stringAt(std::string_view pool, std::uint64_t index) {
  constexpr std::uint64_t kUtf8Flag = 0x100;
  if (index >= word(pool, 8)) throw Error("it refers to a string that it does not have");
  const std::uint64_t unit = (word(pool, 16) & kUtf8Flag) != 0 ? 1 : 2;
  std::uint64_t at = word(pool, 20) + word(pool, halfWord(pool, 2) + 4 * index);
  const auto next = [&] { return littleEndianAt(pool, std::exchange(at, at + unit), unit); };
  const auto nextLength = [&, longMark = std::uint64_t{1} << (8 * unit - 1)] {
    const std::uint64_t first = next();
    return first < longMark ? first : (first - longMark) << (8 * unit) | next();
  };
  if (unit == 1) nextLength();  // The length in UTF-16 units comes before the one in bytes.
  const std::uint64_t length = nextLength();
  if (at + length * unit > pool.size()) throw Error("a string runs past the end of its pool");
  std::string text(std::min(length, kLongestName), '?');
  for (char& character : text) {
    if (const std::uint64_t code = next(); code < 0x80) character = static_cast<char>(code);
  }
  return text;
}

std::string textOfValue(std::uint64_t type, std::uint64_t data, std::string_view pool) {
  enum ValueType : std::uint8_t { kReference = 1, kString = 3 };
  if (type == kString) return stringAt(pool, data);
  return concat(type == kReference ? "@" : "", static_cast<std::int32_t>(data));
}

}  // namespace jsb::android
