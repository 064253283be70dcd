#pragma once

#include <cstdint>
#include <ctime>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace jsb::test {

/// Notices changes to files since it was made. It compares snapshots, which also works on the mounted folders of a
/// container or a virtual machine, where no change events arrive.
class Watcher {
 public:
  /// `outputs` are the files and folders that a run itself writes. Redirected standard streams are left out too.
  Watcher(std::vector<std::string> paths, const std::vector<std::string>& outputs);

  /// Also watches these files, which need not exist, as from the latest return of `waitForChange`.
  void follow(const std::set<std::string>& files);

  /// Returns once something has changed and then stayed as it is for a moment; false for an interrupt.
  bool waitForChange();

 private:
  /// Inode, size and time of change, by path.
  using Snapshot = std::map<std::string, std::tuple<std::uint64_t, std::int64_t, std::int64_t, std::int64_t>>;

  Snapshot take() const;

  std::vector<std::string> _paths;
  std::vector<std::string> _outputs;
  std::set<std::string> _followed;
  Snapshot _seen;
  timespec _seenAt{};
};

}  // namespace jsb::test
