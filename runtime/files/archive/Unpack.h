#pragma once

#include <jsb/ResizableBuffer.h>

#include <cstdint>

#include "runtime/files/archive/ByteSource.h"
#include "runtime/files/archive/ZipDirectory.h"

namespace jsb {

/// Puts an entry's bytes straight into `buffer` and checks their size and CRC.
/// Throws a jsb::Error that gives only the cause, and may leave anything in the buffer.
void unpackEntry(const ByteSource& source, const ZipDirectory& directory, uint32_t index, ResizableBuffer& buffer);

}  // namespace jsb
