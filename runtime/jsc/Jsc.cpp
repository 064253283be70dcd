#include "runtime/jsc/Jsc.h"

#include <jsb/Error.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "runtime/base/Inflate.h"
#include "runtime/base/Restriction.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

static_assert(std::endian::native == std::endian::little, "the words of a .jsc are copied as they lie");

using Word = std::uint32_t;
using Key = std::array<Word, 4>;

constexpr Word kDelta = 0x9E3779B9;

void decryptWords(std::span<Word> words, const Key& key) {
  const std::size_t count = words.size();
  if (count < 2) return;
  Word next = words[0];
  for (auto round = static_cast<Word>(6 + 52 / count); round > 0; --round) {
    const Word sum = round * kDelta;
    for (std::size_t i = count; i-- > 0;) {
      const Word previous = words[i > 0 ? i - 1 : count - 1];
      const Word shifted = ((previous >> 5) ^ (next << 2)) + ((next >> 3) ^ (previous << 4));
      const Word keyed = (sum ^ next) + (key[(i ^ (sum >> 2)) & 3] ^ previous);
      next = words[i] -= shifted ^ keyed;
    }
  }
}

/// The last word holds the payload's length. That it fits is the format's only test of the key.
std::optional<std::string> decrypt(std::string_view bytes, std::string_view keyText) {
  Key key{};
  keyText.copy(reinterpret_cast<char*>(key.data()), sizeof key);
  std::vector<Word> words(bytes.size() / sizeof(Word));
  std::memcpy(words.data(), bytes.data(), bytes.size());
  decryptWords(words, key);

  const std::size_t length = words.back();
  if ((length + sizeof(Word) - 1) / sizeof(Word) != words.size() - 1) return std::nullopt;
  return std::string(reinterpret_cast<const char*>(words.data()), length);
}

}  // namespace

std::string decodeJsc(std::string_view name, std::string_view bytes, std::string_view key) {
  if (bytes.empty()) throw Error(concat(name, ": the file is empty"));
  if (bytes.size() % sizeof(Word) != 0) {
    throw Error(concat(name, ": the file is cut short, or is not encrypted with XXTEA"));
  }
  std::optional<std::string> payload = decrypt(bytes, key);
  if (!payload && key.empty()) {
    throw Error(
        withAdvice(concat(name, ": the file is encrypted and no key was given"), {Restriction::Kind::ScriptKey}));
  }
  if (!payload) {
    const bool hasResidue = key.starts_with(kByteOrderMark) || key.find_first_of(" \t\r\n\"'") != key.npos;
    throw Error(concat(name, ": cannot decrypt it; the key is wrong, or the file is damaged",
                       hasResidue ? ". The key has white space, a quote or a byte-order mark in it" : ""));
  }
  if (payload->starts_with(kGzipMagic)) return inflate(Wrapping::Gzip, name, *payload, kMaxInflatedScriptBytes);
  return std::move(*payload);
}

}  // namespace jsb
