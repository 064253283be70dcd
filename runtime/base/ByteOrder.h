#pragma once

#include <cstdint>
#include <string_view>

// Whole numbers of up to eight bytes, from any place in a file. Bytes past the end count as 0.
namespace jsb {

inline std::uint64_t byteAt(std::string_view bytes, std::uint64_t at) {
  return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

inline std::uint64_t bigEndianAt(std::string_view bytes, std::uint64_t at, std::uint64_t width) {
  std::uint64_t number = 0;
  for (std::uint64_t index = 0; index < width; ++index) number = number << 8 | byteAt(bytes, at + index);
  return number;
}

inline std::uint64_t littleEndianAt(std::string_view bytes, std::uint64_t at, std::uint64_t width) {
  std::uint64_t number = 0;
  while (width-- > 0) number = number << 8 | byteAt(bytes, at + width);
  return number;
}

}  // namespace jsb
