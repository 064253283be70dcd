#pragma once

#include <cstddef>
#include <cstdint>

namespace jsb {

/// The largest file or archive entry that one read takes into memory.
constexpr uint64_t kMaxFileSize = uint64_t{1} << 30;
/// Files and folders in one archive.
constexpr size_t kMaxArchiveEntries = 1'000'000;
/// An archive's central directory, which libzip holds in memory.
constexpr uint64_t kMaxArchiveIndexSize = uint64_t{256} << 20;
/// The APKs and OBBs in a zip of them, and the bytes of those that are compressed, which are held in memory.
constexpr size_t kMaxInnerArchives = 256;
constexpr uint64_t kMaxInnerArchiveBytes = uint64_t{2} << 30;
/// An entry's name, in bytes.
constexpr size_t kMaxEntryNameSize = 1024;
/// A path, in bytes: Linux's own limit.
constexpr size_t kMaxPathSize = 4095;

}  // namespace jsb
