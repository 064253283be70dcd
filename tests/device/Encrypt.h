#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace jsb::testing {

/// Makes a `.jsc` as Creator does: XXTEA over the payload and its length.
inline std::string encryptScript(std::string_view payload, std::string_view keyText) {
  std::array<std::uint32_t, 4> key{};
  keyText.copy(reinterpret_cast<char*>(key.data()), sizeof key);
  const std::size_t count = (payload.size() + 3) / 4 + 1;
  std::vector<std::uint32_t> words(count);
  payload.copy(reinterpret_cast<char*>(words.data()), payload.size());
  words.back() = static_cast<std::uint32_t>(payload.size());

  std::uint32_t sum = 0;
  for (std::size_t rounds = count > 1 ? 6 + 52 / count : 0; rounds > 0; --rounds) {
    sum += 0x9E3779B9;
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint32_t z = words[(i + count - 1) % count];
      const std::uint32_t y = words[(i + 1) % count];
      words[i] += ((z >> 5 ^ y << 2) + (y >> 3 ^ z << 4)) ^ ((sum ^ y) + (key[(i & 3) ^ (sum >> 2 & 3)] ^ z));
    }
  }
  return {reinterpret_cast<const char*>(words.data()), count * 4};
}

}  // namespace jsb::testing
