#pragma once

#include <memory>

#include "runtime/script/V8.h"

namespace se {

/// Acts as `plain` does, but lays the heap's pages side by side, so that the kernel can supply 2 MiB in one fault.
/// Faulting them in 4 KiB at a time takes a tenth of a game's boot.
std::unique_ptr<v8::PageAllocator> withHugePages(v8::PageAllocator& plain);

}  // namespace se
