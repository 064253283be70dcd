#pragma once

#include <cstddef>

namespace se {

/// Several times what games use, and low enough that one growing array meets it before V8 aborts over that array.
inline constexpr std::size_t kHeapLimit = std::size_t{512} << 20;
/// For all the ArrayBuffers that scripts allocate, which live outside the heap.
inline constexpr std::size_t kBufferLimit = std::size_t{2} << 30;
/// For all that a VM holds outside its heap: those buffers, WebAssembly's memory, and bytes and text from native code.
inline constexpr std::size_t kExternalLimit = std::size_t{3} << 30;
/// For an array that is converted to C++. A sparse array costs a script nothing, whatever its length.
inline constexpr std::size_t kArrayLengthLimit = std::size_t{1} << 24;
inline constexpr int kStackFrameLimit = 20;
inline constexpr std::size_t kCodeCacheLimit = std::size_t{256} << 20;

}  // namespace se
