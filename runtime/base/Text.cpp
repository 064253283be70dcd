#include "runtime/base/Text.h"

#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <charconv>
#include <cmath>
#include <cstring>

namespace jsb {

void detail::append(std::string& text, double part) {
  std::array<char, 32> digits{};
  text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), part).ptr);
}

std::vector<std::string_view> splitLines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    lines.push_back(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines;
}

bool isAscii(std::string_view text) {
  std::uint64_t bits = 0;
  std::size_t i = 0;
  for (std::uint64_t word = 0; i + sizeof word <= text.size(); i += sizeof word) {
    std::memcpy(&word, text.data() + i, sizeof word);
    bits |= word;
  }
  for (; i < text.size(); ++i) bits |= static_cast<unsigned char>(text[i]);
  return (bits & 0x8080'8080'8080'8080) == 0;
}

std::string shellWord(std::string_view text) {
  if (!text.empty() && text.find_first_of(" \t\n!\"#$&'()*;<>?[\\]^`{|}~") == text.npos) return std::string(text);
  return concat('\'', boost::replace_all_copy(std::string(text), "'", R"('\'')"), '\'');
}

std::string countOf(std::uint64_t count, std::string_view noun) {
  return concat(count, ' ', noun, count == 1 ? "" : "s");
}

std::string describeSize(std::uint64_t bytes) {
  if (bytes < 1024) return countOf(bytes, "byte");
  constexpr std::array kUnits{"KiB", "MiB", "GiB", "TiB"};
  double size = static_cast<double>(bytes) / 1024;
  std::size_t unit = 0;
  for (; size >= 1024 && unit + 1 < kUnits.size(); ++unit) size /= 1024;
  return concat(std::round(size * 10) / 10, ' ', kUnits[unit]);
}

}  // namespace jsb
