#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace jsb {

constexpr std::size_t kMaxInflatedScriptBytes = std::size_t{128} << 20;

/// The source text in a `.jsc` file, which is XXTEA(source) or XXTEA(gzip(source)).
/// Only the first 16 bytes of `key` count. Throws a jsb::Error that starts with `name`.
std::string decodeJsc(std::string_view name, std::string_view bytes, std::string_view key);

}  // namespace jsb
