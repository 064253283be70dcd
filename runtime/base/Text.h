#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace jsb {
namespace detail {

inline void append(std::string& text, std::string_view part) { text += part; }
inline void append(std::string& text, char part) { text += part; }
void append(std::string& text, double part);

template <class Integer>
std::enable_if_t<std::is_integral_v<Integer>> append(std::string& text, Integer part) {
  text += std::to_string(part);
}

}  // namespace detail

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

bool isAscii(std::string_view text);

/// Whether the text begins with the byte-order mark of UTF-16, as Windows may save it.
inline bool isUtf16(std::string_view text) { return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"); }

/// Joins strings, characters and numbers. A double is written in its shortest exact form.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (detail::append(text, parts), ...);
  return text;
}

/// Without their line ends. A final line end starts no further line.
std::vector<std::string_view> splitLines(std::string_view text);

/// Up to three of the candidates that are spelled much like the word, the nearest first.
std::vector<std::string> nearestWords(std::string_view word, const std::vector<std::string>& candidates);

/// `; did you mean "WORD"?` with the nearest of them, or "" if none is near.
std::string suggestion(std::string_view word, const std::vector<std::string>& candidates);

/// The text as one word of a shell's command line, in quotes if it needs them.
std::string shellWord(std::string_view text);

/// "1 file", "2 files".
std::string countOf(std::uint64_t count, std::string_view noun);

/// "512 bytes", "1.5 KiB", "64 MiB".
std::string describeSize(std::uint64_t bytes);

}  // namespace jsb
