#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/TemporaryFolder.h"

// The inputs of the benchmarks. They are generated, and the same in every run.
namespace jsb::bench {

/// An archive like a game's. Of 20 entries, 17 are deflated JSON of 256 bytes to 16 KiB and 3 are stored images of
/// 2 to 64 KiB; one in 4,000 is a deflated script of 2 MiB.
class GameArchive {
 public:
  /// `padding` bytes of stored video lie ahead of the game's entries. They are not among `names()`.
  explicit GameArchive(size_t entries, uint64_t padding = 0);

  const std::string& path() const { return _path; }
  const std::vector<std::string>& names() const { return _names; }
  uint64_t totalSize() const { return _totalSize; }
  /// Throws unless `bytes` are those of entry `index`.
  void check(size_t index, std::string_view bytes) const;

 private:
  TemporaryFolder _folder;
  std::string _path = _folder.path() + "game.zip";
  std::vector<std::string> _names;
  std::vector<uint64_t> _hashes;
  uint64_t _totalSize = 0;
};

struct Atlas {
  std::string xml;
  size_t frames = 0;
};

/// A sprite sheet's property list as TexturePacker writes it, of at least `size` bytes.
Atlas makeAtlas(size_t size);

}  // namespace jsb::bench
