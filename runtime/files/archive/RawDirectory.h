#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "runtime/files/archive/ByteSource.h"

// The little of a zip's records that libzip tells too late, or not at all.
namespace jsb {

/// A stretch of an archive, held in memory.
struct Excerpt {
  uint64_t start = 0;
  std::string bytes;
};

/// The count of entries that a Zip64 archive declares, or 0. libzip tells it only after it has loaded them all.
uint64_t declaredZip64Count(const ByteSource& source);

/// Where an entry's bytes start, given where its local header has the lengths of its name and its extra fields.
uint64_t endOfLocalHeader(const ByteSource& source, uint64_t lengths);

/// The end of an archive, with its central directory rewritten so that libzip takes every name.
///
/// libzip 1.7 refuses a whole archive if one name that is marked as UTF-8 holds a control character, even when a
/// Unicode Path field replaces that name; and it looks only at the first such field, valid or not.
/// Nothing if there is no plain (not Zip64) directory.
std::optional<Excerpt> mendDirectory(const ByteSource& source);

}  // namespace jsb
