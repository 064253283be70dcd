#include "runtime/files/archive/Unpack.h"

#include <jsb/Error.h>
#include <libdeflate.h>

#include <algorithm>
#include <new>

#include "runtime/base/Handle.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

using Record = ZipDirectory::Record;

// A declared size is believed up to this many times the packed size, or up to the allowance. Beyond that the buffer
// grows only as the entry proves to fill it.
constexpr uint64_t kPlausibleRatio = 32;
constexpr uint64_t kPlausibleAllowance = uint64_t{4} << 20;
constexpr uint64_t kGrowthFactor = 8;

/// Each thread keeps a buffer of this size for packed bytes, so that most reads allocate none.
constexpr size_t kKeptPackedSize = size_t{256} << 10;

[[noreturn]] void failDamagedEntry(std::string_view detail) { throw Error(concat("the entry is damaged: ", detail)); }

/// Calls `fill(capacity)` with ever more room, until it says that the whole entry fitted.
template <class Fill>
void fillInSteps(const Record& record, ResizableBuffer& buffer, Fill fill) {
  uint64_t capacity = std::max(kPlausibleAllowance, record.packedSize * kPlausibleRatio);
  for (;; capacity *= kGrowthFactor) {
    capacity = std::min(capacity, record.size);
    buffer.resize(capacity);
    if (fill(capacity)) return;
    if (capacity == record.size) failDamagedEntry("it holds more than its declared size");
    buffer.resize(0);
  }
}

void checkUnpackedSize(uint64_t size, const Record& record) {
  if (size != record.size) failDamagedEntry(concat("it holds ", size, " bytes, not the declared ", record.size));
}

void copyStored(const ByteSource& source, const Record& record, ResizableBuffer& buffer) {
  checkUnpackedSize(record.packedSize, record);
  buffer.resize(record.size);
  source.readAt(record.position, buffer.buffer(), record.size);
}

void inflateDeflated(const ByteSource& source, const Record& record, ResizableBuffer& buffer) {
  thread_local const Handle<libdeflate_decompressor, libdeflate_free_decompressor> inflater(
      libdeflate_alloc_decompressor());
  thread_local Data kept;
  if (!inflater) throw std::bad_alloc();
  // No deflater spends more than nine bits on a byte.
  if (record.packedSize > 2 * record.size + kKeptPackedSize) failDamagedEntry("its packed size is too large");

  Data large;
  Data& packed = record.packedSize <= kKeptPackedSize ? kept : large;
  if (packed.isNull()) packed.resize(std::max<size_t>(record.packedSize, kKeptPackedSize));
  source.readAt(record.position, packed.getBytes(), record.packedSize);

  fillInSteps(record, buffer, [&](size_t capacity) {
    size_t size = 0;
    const libdeflate_result result = libdeflate_deflate_decompress(inflater.get(), packed.getBytes(), record.packedSize,
                                                                   buffer.buffer(), capacity, &size);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE) return false;
    if (result != LIBDEFLATE_SUCCESS) failDamagedEntry("it cannot be inflated");
    checkUnpackedSize(size, record);
    return true;
  });
}

void unpackWithLibzip(const ZipDirectory& directory, uint32_t index, ResizableBuffer& buffer) {
  const Record& record = directory.record(index);
  fillInSteps(record, buffer, [&](size_t capacity) {
    const size_t size = directory.unpack(index, buffer.buffer(), capacity);
    if (size == capacity && capacity < record.size) return false;
    checkUnpackedSize(size, record);
    return true;
  });
}

}  // namespace

void unpackEntry(const ByteSource& source, const ZipDirectory& directory, uint32_t index, ResizableBuffer& buffer) {
  const Record& record = directory.record(index);
  if (record.packedSize > source.size()) failDamagedEntry("it is larger than the archive");
  if (record.size == 0) {
    buffer.resize(0);
  } else if (record.method == ZipDirectory::Method::Stored) {
    copyStored(source, record, buffer);
  } else if (record.method == ZipDirectory::Method::Deflated) {
    inflateDeflated(source, record, buffer);
  } else {
    unpackWithLibzip(directory, index, buffer);
  }
  if (libdeflate_crc32(0, buffer.buffer(), record.size) != record.crc) failDamagedEntry("its CRC does not match");
}

}  // namespace jsb
