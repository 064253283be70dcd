#include "runtime/android/NativeLibrary.h"

#include <elf.h>

#include <algorithm>
#include <cstring>

namespace jsb::android {

std::optional<std::uint64_t> segmentAlignmentOf(std::string_view head) {
  Elf64_Ehdr header{};
  if (head.size() < sizeof header || !head.starts_with(ELFMAG) || head[EI_CLASS] != ELFCLASS64) return std::nullopt;
  std::memcpy(&header, head.data(), sizeof header);
  std::optional<std::uint64_t> least;
  head.remove_prefix(std::min<std::uint64_t>(header.e_phoff, head.size()));
  for (Elf64_Phdr segment{}; header.e_phnum-- > 0 && head.size() >= sizeof segment;
       head.remove_prefix(sizeof segment)) {
    std::memcpy(&segment, head.data(), sizeof segment);
    if (segment.p_type == PT_LOAD) least = std::min(segment.p_align, least.value_or(UINT64_MAX));
  }
  return least;
}

}  // namespace jsb::android
