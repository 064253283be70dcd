#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace jsb {

/// All that a folder held at one time, in memory. Both calls throw jsb::Error.
class FolderImage {
 public:
  /// Refuses a folder whose files have more than `mostBytes`.
  FolderImage(std::filesystem::path folder, std::uint64_t mostBytes);

  /// Makes the folder so again. A file that differs is replaced and not written to, so whoever has it open can tell.
  void restore() const;

 private:
  struct Entry {
    std::filesystem::file_type type;
    /// A file's bytes, or where a link leads.
    std::string content;
  };

  std::filesystem::path _folder;
  /// A folder comes before what it holds.
  std::map<std::filesystem::path, Entry> _entries;
};

}  // namespace jsb
