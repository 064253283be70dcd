#pragma once

#include <map>
#include <nlohmann/json.hpp>

namespace jsb::test {

/// The snapshot that one call of an inline matcher has met, and the edit that would store it.
struct InlineSnapshot {
  std::string path;
  /// Of the bytes that the edit was made for.
  std::string digest;
  int line = 0;
  /// Where the call starts, which tells it from any other.
  std::int64_t call = 0;
  std::string snapshot;
  /// `text` replaces the bytes from `start` up to `end`. It is empty if the call has the snapshot already.
  std::size_t start = 0;
  std::size_t end = 0;
  std::string text;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(InlineSnapshot, path, digest, line, call, snapshot, start, end, text)

/// Writes inline snapshots into the sources. Several files and devices may reach one call, so that waits for them all.
class InlineSnapshots {
 public:
  void add(InlineSnapshot met) { _byFile[met.path][met.call].push_back(std::move(met)); }

  /// Adds a line to `notes` for each file that it has changed, and one to `refusals` for all that it could not store.
  void write(std::vector<std::string>& notes, std::vector<std::string>& refusals) const;

 private:
  std::map<std::string, std::map<std::int64_t, std::vector<InlineSnapshot>, std::greater<>>> _byFile;
};

}  // namespace jsb::test
