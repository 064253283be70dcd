#pragma once

#include <string>
#include <string_view>

namespace jsb {

inline constexpr std::string_view kGzipMagic = "\x1F\x8B";

enum class Wrapping { Gzip, Zlib };

/// Throws a jsb::Error that begins with `name` if the data is damaged, or inflates to more than `limit` bytes.
std::string inflate(Wrapping wrapping, std::string_view name, std::string_view packed, std::size_t limit);

}  // namespace jsb
