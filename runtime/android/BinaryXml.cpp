#include <jsb/Error.h>

#include "runtime/android/Chunks.h"
#include "runtime/android/CompiledXml.h"
#include "runtime/base/Text.h"

namespace jsb::android {
namespace {

enum XmlChunkType : std::uint16_t { kElementStart = 0x102, kElementEnd = 0x103, kText = 0x104, kAttributeIds = 0x180 };

constexpr std::uint64_t kAttributeBytes = 20;
constexpr std::uint64_t kNoNamespace = UINT32_MAX;

void addAttributes(pugi::xml_node element, std::string_view start, std::string_view pool, std::string_view ids) {
  const std::uint64_t first = halfWord(start, 8);
  const std::uint64_t stride = halfWord(start, 10);
  const std::uint64_t count = halfWord(start, 12);
  if (count > 0 && (stride < kAttributeBytes || first + count * stride > start.size()))
    throw Error(concat("the attributes of <", element.name(), "> do not fit in it"));
  for (std::uint64_t index = 0; index < count; ++index) {
    const std::string_view attribute = start.substr(first + index * stride);
    std::string name = attributeName(word(ids, 4 * word(attribute, 4)));
    if (name.empty() && word(attribute, 0) == kNoNamespace) name = stringAt(pool, word(attribute, 4));
    if (!name.empty())
      element.append_attribute(name.c_str()) = textOfValue(byteAt(attribute, 15), word(attribute, 16), pool).c_str();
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
    if (chunk.type == kStringPool && pool.empty()) pool = chunk.whole;
    if (chunk.type == kAttributeIds) ids = chunk.body;
    if (chunk.type == kText) open.text() = stringAt(pool, word(chunk.body, 0)).c_str();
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
