#include <jsb/Error.h>

#include <algorithm>
#include <utility>

#include "runtime/android/CompiledXml.h"
#include "runtime/base/ByteOrder.h"
#include "runtime/base/Text.h"

namespace jsb::android {
namespace {

enum ChunkType : std::uint16_t { kStringPool = 1, kElementStart = 0x102, kElementEnd = 0x103, kAttributeIds = 0x180 };
enum ValueType : std::uint8_t { kReference = 1, kString = 3 };

constexpr std::uint64_t kChunkHeaderBytes = 8;
constexpr std::uint64_t kAttributeBytes = 20;
/// Many elements may share one long string, so this bounds what a small file can grow to.
constexpr std::uint64_t kLongestName = 255;

std::uint64_t word(std::string_view bytes, std::uint64_t at) { return littleEndianAt(bytes, at, 4); }
std::uint64_t halfWord(std::string_view bytes, std::uint64_t at) { return littleEndianAt(bytes, at, 2); }

struct Chunk {
  /// The one at the start of `rest`.
  explicit Chunk(std::string_view rest) : type(halfWord(rest, 0)), whole(rest.substr(0, word(rest, 4))) {
    if (rest.size() < std::max(kChunkHeaderBytes, word(rest, 4))) throw Error("it is cut short");
    const std::uint64_t headerBytes = halfWord(rest, 2);
    if (headerBytes < kChunkHeaderBytes || headerBytes > whole.size()) throw Error("a chunk has an impossible size");
    body = whole.substr(headerBytes);
  }

  std::uint64_t type;
  std::string_view whole;
  std::string_view body;
};

/// Only names matter here, so each UTF-16 unit beyond ASCII becomes `?`.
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

std::string valueOf(std::string_view attribute, std::string_view pool) {
  const std::uint64_t data = word(attribute, 16);
  const std::uint64_t type = byteAt(attribute, 15);
  if (type == kString) return stringAt(pool, data);
  return concat(type == kReference ? "@" : "", static_cast<std::int32_t>(data));
}

void addAttributes(pugi::xml_node element, std::string_view start, std::string_view pool, std::string_view ids) {
  const std::uint64_t first = halfWord(start, 8);
  const std::uint64_t stride = halfWord(start, 10);
  const std::uint64_t count = halfWord(start, 12);
  if (count > 0 && (stride < kAttributeBytes || first + count * stride > start.size()))
    throw Error(concat("the attributes of <", element.name(), "> do not fit in it"));
  for (std::uint64_t index = 0; index < count; ++index) {
    const std::string_view attribute = start.substr(first + index * stride);
    if (const char* name = attributeName(word(ids, 4 * word(attribute, 4))))
      element.append_attribute(name) = valueOf(attribute, pool).c_str();
  }
}

}  // namespace

/// Android does not look at the first chunk's type, and obfuscators make use of that.
bool isBinaryXml(std::string_view bytes) { return halfWord(bytes, 2) == kChunkHeaderBytes; }

void readBinaryXml(std::string_view bytes, pugi::xml_node document) {
  std::string_view pool;
  std::string_view ids;
  pugi::xml_node open = document;
  int depth = 0;
  for (std::string_view rest = Chunk(bytes).body; !rest.empty();) {
    const Chunk chunk(rest);
    rest.remove_prefix(chunk.whole.size());
    if (chunk.type == kStringPool && pool.empty()) pool = chunk.whole;
    if (chunk.type == kAttributeIds) ids = chunk.body;
    if (chunk.type == kElementStart) {
      if (++depth > kDeepestElement) throw Error(concat("it is nested more than ", kDeepestElement, " deep"));
      open = open.append_child(stringAt(pool, word(chunk.body, 4)).c_str());
      addAttributes(open, chunk.body, pool, ids);
    } else if (chunk.type == kElementEnd) {
      if (--depth <= 0) return;
      open = open.parent();
    }
  }
}

}  // namespace jsb::android
