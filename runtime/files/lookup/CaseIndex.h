#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "runtime/files/FileKind.h"

namespace jsb {

/// The names in each folder where a file was missed, whatever their letter case. Without it every miss would list its
/// folder again. It may name what has gone since. Any thread may call.
class CaseIndex {
 public:
  /// The names that differ from `name` at most in letter case. `folder` ends in `/`, and is real if it is on the disk.
  /// `list` is called the first time.
  std::set<std::string> namesLike(const std::string& folder, std::string_view name,
                                  const std::function<std::vector<DirectoryEntry>()>& list);

  /// The disk has changed at or below this path, which has no final `/` unless it is the root.
  void noteChange(std::string_view realPath);

 private:
  using Spellings = std::unordered_map<std::string, std::set<std::string>>;

  std::mutex _mutex;
  std::map<std::string, Spellings, std::less<>> _folders;
};

}  // namespace jsb
