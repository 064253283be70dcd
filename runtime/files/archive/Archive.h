#pragma once

#include <jsb/ResizableBuffer.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/files/archive/ByteSource.h"
#include "runtime/files/archive/ZipDirectory.h"
#include "runtime/files/lookup/NameTable.h"

namespace jsb {

/// A zip archive: its entries' names and checked bytes. Any thread may read at any time.
/// Every failure is a jsb::Error that names the archive, the entry and the cause.
class Archive {
 public:
  struct Entry {
    /// UTF-8 with `/` between segments, none of which is empty, `.` or `..`.
    std::string_view name;
    uint32_t index;
    bool isDirectory;
  };

  explicit Archive(const std::string& path) : Archive(ByteSource::openFile(path)) {}
  explicit Archive(std::unique_ptr<const ByteSource> source);

  const std::string& name() const { return _source->name(); }
  /// In the archive's order, without macOS' `__MACOSX`. A name may repeat; the last is what unpacking would leave.
  const std::vector<Entry>& entries() const { return _entries; }
  /// The first of that name, or null. It looks through them all.
  const Entry* find(std::string_view name) const;
  /// Names left out of `entries()` because they climb out of the archive with `..`.
  const std::vector<std::string>& climbingNames() const { return _climbingNames; }

  /// The size that the archive declares. A read gives exactly that many bytes, or fails.
  uint64_t size(const Entry& entry) const { return _directory->size(entry.index); }
  /// After a failure the buffer holds none of the entry.
  void read(const Entry& entry, ResizableBuffer& buffer) const;
  std::string read(const Entry& entry) const;
  /// Up to `count` bytes, which no checksum covers.
  std::string readStart(const Entry& entry, size_t count) const;
  /// Where its bytes lie in the archive, if they are not compressed.
  std::optional<uint64_t> placeIfStored(const Entry& entry) const;
  /// For an archive within this one, which it may outlive. One that is compressed is held in memory.
  std::unique_ptr<ByteSource> openAsSource(const Entry& entry) const;

 private:
  void addEntry(uint32_t index);
  std::string describe(const Entry& entry) const;
  /// Adds the entry's name to what `action` throws.
  template <class Action>
  auto reading(const Entry& entry, const Action& action) const;

  std::shared_ptr<const ByteSource> _source;
  std::unique_ptr<const ZipDirectory> _directory;
  std::vector<Entry> _entries;
  TextArena _names;
  std::vector<std::string> _climbingNames;
};

}  // namespace jsb
