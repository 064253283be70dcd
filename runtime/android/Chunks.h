#pragma once

#include <string>
#include <string_view>

#include "runtime/base/ByteOrder.h"

// What an APK's compiled XML and its table of resources are made of. Each throws a jsb::Error for a damaged file.
namespace jsb::android {

constexpr std::uint64_t kChunkHeaderBytes = 8;
constexpr std::uint64_t kStringPool = 1;

inline std::uint64_t word(std::string_view bytes, std::uint64_t at) { return littleEndianAt(bytes, at, 4); }
inline std::uint64_t halfWord(std::string_view bytes, std::uint64_t at) { return littleEndianAt(bytes, at, 2); }

struct Chunk {
  /// Takes the one at the start of `rest` away from it.
  explicit Chunk(std::string_view& rest);

  std::uint64_t type;
  std::string_view whole;
  std::string_view body;
};

/// Only names matter here, so each UTF-16 unit beyond ASCII becomes `?`.
std::string stringAt(std::string_view pool, std::uint64_t index);

/// A string as it is, a number as its digits, and a reference to a resource as `@` and its id.
std::string textOfValue(std::uint64_t type, std::uint64_t data, std::string_view pool);

}  // namespace jsb::android
