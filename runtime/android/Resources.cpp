#include "runtime/android/Resources.h"

#include <cstdlib>
#include <optional>
#include <utility>

#include "runtime/android/Chunks.h"
#include "runtime/android/Protocol.h"

namespace jsb::android {
namespace {

using Values = std::vector<std::string>;

enum TableChunkType : std::uint16_t { kTable = 2, kPackage = 0x200, kType = 0x201 };

constexpr int kMostReferenceSteps = 8;
constexpr std::size_t kMostValues = 64;

struct ResourceId {
  explicit ResourceId(std::uint32_t id) : package(id >> 24), type(id >> 16 & 0xFF), entry(id & 0xFFFF) {}

  std::uint32_t package;
  std::uint32_t type;
  std::uint32_t entry;
};

/// A chunk of one type and configuration lists its entries' offsets in one of three forms.
std::optional<std::uint64_t> offsetOfEntry(const Chunk& type, std::uint64_t entry) {
  enum TypeFlag : std::uint8_t { kSparse = 1, kShortOffsets = 2 };
  const std::uint64_t flags = byteAt(type.whole, 9);
  const std::uint64_t count = std::min<std::uint64_t>(word(type.whole, 12), type.body.size());
  if ((flags & kSparse) != 0) {
    for (std::uint64_t index = 0; index < count; ++index) {
      if (halfWord(type.body, 4 * index) == entry) return 4 * halfWord(type.body, 4 * index + 2);
    }
    return std::nullopt;
  }
  const bool isShort = (flags & kShortOffsets) != 0;
  const std::uint64_t offset = isShort ? halfWord(type.body, 2 * entry) : word(type.body, 4 * entry);
  if (entry >= count || offset == (isShort ? UINT16_MAX : UINT32_MAX)) return std::nullopt;
  return isShort ? 4 * offset : offset;
}

void addEntryValue(const Chunk& type, std::uint64_t entry, std::string_view pool, Values& values) {
  enum EntryFlag : std::uint8_t { kComplex = 1, kCompact = 8 };
  const std::optional<std::uint64_t> offset = offsetOfEntry(type, entry);
  if (!offset) return;
  const std::uint64_t at = word(type.whole, 16) + *offset;
  const std::uint64_t flags = halfWord(type.whole, at + 2);
  // A compact entry has its value's type and data where a value has them.
  const std::uint64_t value = (flags & kCompact) != 0 ? at : at + halfWord(type.whole, at);
  if ((flags & kComplex) == 0)
    values.push_back(textOfValue(byteAt(type.whole, value + 3), word(type.whole, value + 4), pool));
}

void addFromChunks(std::string_view table, ResourceId id, Values& values) {
  std::string_view pool;
  for (std::string_view rest = Chunk(table).body; !rest.empty();) {
    const Chunk package(rest);
    if (package.type == kStringPool && pool.empty()) pool = package.whole;
    if (package.type != kPackage || word(package.whole, 8) != id.package) continue;
    for (std::string_view types = package.body; !types.empty();) {
      const Chunk type(types);
      if (type.type == kType && byteAt(type.whole, 8) == id.type) addEntryValue(type, id.entry, pool, values);
    }
  }
}

/// A package, a type and an entry each have their id as the first field of their first field.
std::vector<Message> partsWithId(const std::vector<Message>& owners, std::uint32_t field, std::uint32_t id) {
  std::vector<Message> found;
  for (const Message& owner : owners) {
    for (const Message& part : messagesIn(owner, field)) {
      const std::vector<Message> ids = messagesIn(part, 1);
      if ((ids.empty() ? 0 : numberIn(ids.front(), 1)) == id) found.push_back(part);
    }
  }
  return found;
}

void addFromMessage(const Message& table, ResourceId id, Values& values) {
  enum Field : std::uint8_t { kPackages = 2, kTypes = 3, kEntries = 3, kConfigurations = 6, kValue = 2, kItem = 4 };
  const std::vector<Message> types = partsWithId(partsWithId({table}, kPackages, id.package), kTypes, id.type);
  for (const Message& entry : partsWithId(types, kEntries, id.entry)) {
    for (const Message& configuration : messagesIn(entry, kConfigurations)) {
      for (const Message& value : messagesIn(configuration, kValue)) {
        for (const Message& item : messagesIn(value, kItem)) values.push_back(textOfItem(item));
      }
    }
  }
}

}  // namespace

Values resolve(std::string_view table, const std::string& value) {
  Values values{value};
  for (int step = 0; step < kMostReferenceSteps; ++step) {
    for (std::string& each : std::exchange(values, {})) {
      if (!each.starts_with('@')) {
        values.push_back(std::move(each));
        continue;
      }
      const ResourceId id(std::strtoll(each.c_str() + 1, nullptr, 10));
      if (halfWord(table, 0) == kTable) {
        addFromChunks(table, id, values);
      } else {
        readMessage(table, "table of resources", [&](const Message& root) { addFromMessage(root, id, values); });
      }
    }
    if (values.size() > kMostValues) values.resize(kMostValues);
  }
  std::erase_if(values, [](const std::string& each) { return each.starts_with('@'); });
  return values;
}

}  // namespace jsb::android
