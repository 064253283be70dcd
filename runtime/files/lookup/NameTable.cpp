#include "runtime/files/lookup/NameTable.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace jsb {

uint32_t hashName(std::string_view name) { return static_cast<uint32_t>(XXH3_64bits(name.data(), name.size())); }

}  // namespace jsb
