#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace jsb::android {

/// The program headers that lie beyond this are not read.
constexpr std::size_t kLibraryHeadBytes = 64 << 10;

/// The least alignment among the loaded segments of a 64-bit library, from the start of its file. Nothing for a 32-bit
/// one, or for a file that is no library.
std::optional<std::uint64_t> segmentAlignmentOf(std::string_view head);

}  // namespace jsb::android
