#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "runtime/files/archive/ByteSource.h"

namespace jsb {

/// What libzip knows of an archive: names, sizes, and where each entry's bytes lie. Any thread may call.
/// Failures throw a jsb::Error that gives only the cause.
class ZipDirectory {
 public:
  enum class Method : uint8_t { Stored, Deflated, Other };

  struct Record {
    uint64_t position;  ///< Of the first packed byte.
    uint64_t packedSize;
    uint64_t size;
    uint32_t crc;
    Method method;
  };

  /// `source` must outlive this object.
  explicit ZipDirectory(const ByteSource& source);
  ZipDirectory(const ZipDirectory&) = delete;
  ZipDirectory& operator=(const ZipDirectory&) = delete;
  ~ZipDirectory();

  uint32_t count() const;
  /// As stored, turned into UTF-8. It lasts as long as this object. Call it before other threads use the object.
  std::string_view name(uint32_t index) const;
  uint64_t size(uint32_t index) const;
  /// Found on first use, which needs a lock and a read; later calls need neither.
  const Record& record(uint32_t index) const;
  /// Unpacks with libzip, for the methods that libdeflate lacks. Gives the count of bytes, at most `capacity`.
  size_t unpack(uint32_t index, void* target, size_t capacity) const;

 private:
  struct State;
  std::unique_ptr<State> _state;
};

}  // namespace jsb
