#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

namespace jsb {

/// The sum of the hashes of a name's segments. A name that is joined from parts at slashes has the sum of their marks,
/// so a lookup can rule most of its candidates out without spelling them.
using NameMark = uint32_t;

NameMark markOf(std::string_view name);

/// A set of marks that may err only by saying yes: at most about once in 100 times, while it holds its capacity.
class NameFilter {
 public:
  explicit NameFilter(size_t capacity) : _words(std::bit_ceil(capacity / kNamesPerWord + 1)) {}

  void add(NameMark mark) { _words[wordOf(mark)] |= bitsOf(mark); }
  bool mayHave(NameMark mark) const { return (~_words[wordOf(mark)] & bitsOf(mark)) == 0; }

 private:
  static constexpr size_t kNamesPerWord = 3;

  // A mark's low bits choose a word, and its high ones two bits there.
  size_t wordOf(NameMark mark) const { return mark & (_words.size() - 1); }
  static uint64_t bitsOf(NameMark mark) { return uint64_t{1} << (mark >> 26) | uint64_t{1} << (mark >> 20 & 63); }

  std::vector<uint64_t> _words;
};

}  // namespace jsb
