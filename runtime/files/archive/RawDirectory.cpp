#include "runtime/files/archive/RawDirectory.h"

#include <libdeflate.h>

#include <algorithm>

#include "runtime/base/ByteOrder.h"
#include "runtime/files/Limits.h"

// Positions within the records are those of PKWARE's APPNOTE, sections 4.3.7, 4.3.12 to 4.3.16 and 4.6.9.
namespace jsb {
namespace {

/// More than libzip reads when it looks for the directory's end record.
constexpr uint64_t kTailSize = uint64_t{128} << 10;
constexpr size_t kEndRecordSize = 22;
constexpr size_t kZip64LocatorSize = 20;
constexpr size_t kZip64EndRecordSize = 56;
constexpr size_t kHeaderSize = 46;
constexpr uint32_t kUtf8Flag = 1 << 11;
constexpr uint32_t kUnicodePathField = 0x7075;
constexpr uint32_t kUnknownField = 0xFFFF;

void setLittleEndian(std::string& bytes, size_t at, size_t width, uint32_t number) {
  for (size_t i = 0; i < width; ++i) bytes[at + i] = static_cast<char>(number >> (8 * i));
}

Excerpt excerptFrom(const ByteSource& source, uint64_t start) {
  Excerpt excerpt{start, std::string(source.size() - start, '\0')};
  source.readAt(start, excerpt.bytes.data(), excerpt.bytes.size());
  return excerpt;
}

Excerpt tailOf(const ByteSource& source) {
  return excerptFrom(source, source.size() - std::min(source.size(), kTailSize));
}

std::optional<size_t> endRecordIn(const std::string& tail) {
  const size_t at = tail.rfind("PK\5\6");
  return at != std::string::npos && at + kEndRecordSize <= tail.size() ? std::optional(at) : std::nullopt;
}

/// Hides each Unicode Path field that does not apply. One that does is given a harmless name to replace.
void mendUnicodePaths(std::string& bytes, size_t name, size_t fields, size_t end) {
  const uint32_t nameCrc = libdeflate_crc32(0, &bytes[name], fields - name);
  for (size_t field = fields, size = 0; field + 4 <= end; field += 4 + size) {
    size = littleEndianAt(bytes, field + 2, 2);
    if (littleEndianAt(bytes, field, 2) != kUnicodePathField || field + 4 + size > end) continue;
    if (size > 5 && bytes[field + 4] == 1 && littleEndianAt(bytes, field + 5, 4) == nameCrc) {
      std::fill(&bytes[name], &bytes[fields], '_');
      setLittleEndian(bytes, field + 5, 4, libdeflate_crc32(0, &bytes[name], fields - name));
      return;
    }
    setLittleEndian(bytes, field, 2, kUnknownField);
  }
}

void mendHeaders(std::string& bytes, size_t header) {
  while (header + kHeaderSize <= bytes.size() && bytes.compare(header, 4, "PK\1\2") == 0) {
    const size_t fields = header + kHeaderSize + littleEndianAt(bytes, header + 28, 2);
    const size_t comment = fields + littleEndianAt(bytes, header + 30, 2);
    if (comment > bytes.size()) return;
    // With no mark, libzip still takes a name for UTF-8 if it is valid as that.
    setLittleEndian(bytes, header + 8, 2, littleEndianAt(bytes, header + 8, 2) & ~kUtf8Flag);
    mendUnicodePaths(bytes, header + kHeaderSize, fields, comment);
    header = comment + littleEndianAt(bytes, header + 32, 2);
  }
}

}  // namespace

uint64_t declaredZip64Count(const ByteSource& source) {
  const Excerpt tail = tailOf(source);
  const size_t endRecord = endRecordIn(tail.bytes).value_or(0);
  if (endRecord < kZip64EndRecordSize + kZip64LocatorSize) return 0;
  const size_t zip64Record = endRecord - kZip64LocatorSize - kZip64EndRecordSize;
  return tail.bytes.compare(zip64Record, 4, "PK\6\6") == 0 ? littleEndianAt(tail.bytes, zip64Record + 32, 8) : 0;
}

uint64_t endOfLocalHeader(const ByteSource& source, uint64_t lengths) {
  std::string bytes(4, '\0');
  source.readAt(lengths, bytes.data(), bytes.size());
  return lengths + bytes.size() + littleEndianAt(bytes, 0, 2) + littleEndianAt(bytes, 2, 2);
}

std::optional<Excerpt> mendDirectory(const ByteSource& source) {
  const Excerpt tail = tailOf(source);
  const std::optional<size_t> endRecord = endRecordIn(tail.bytes);
  if (!endRecord) return std::nullopt;
  const uint64_t directory = littleEndianAt(tail.bytes, *endRecord + 16, 4);
  if (directory > source.size() || source.size() - directory > kMaxArchiveIndexSize) return std::nullopt;

  Excerpt mended = excerptFrom(source, std::min(directory, tail.start));
  mendHeaders(mended.bytes, directory - mended.start);
  return mended;
}

}  // namespace jsb
