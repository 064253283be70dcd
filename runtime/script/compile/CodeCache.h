#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace se {

/// 32 hex digits that stand for the bytes.
std::string digestOf(std::string_view bytes);

/// Compiled scripts on disk, a file for each key: the digest of the payload, then the payload. Only its owner can read
/// a file, since it may come from a decrypted script. Nothing here fails: a miss only costs a compilation.
class CodeCache {
 public:
  explicit CodeCache(std::string folder) : _folder(std::move(folder)) {}

  /// Nothing if the entry is missing, damaged or someone else's.
  std::optional<std::string> load(const std::string& key) const;
  /// Drops the entries used longest ago, to stay near kCodeCacheLimit.
  void store(const std::string& key, std::string_view payload) const;

 private:
  std::string pathOf(const std::string& key) const;
  void trim() const;

  std::string _folder;
};

}  // namespace se
