#pragma once

#include <jsb/se/Object.h>

namespace se {

/// A Uint8Array over bytes from `malloc`, which it frees.
Value adoptAsUint8Array(void* bytes, std::size_t size);
/// Likewise, an ArrayBuffer.
Value adoptAsArrayBuffer(void* bytes, std::size_t size);

}  // namespace se
