#pragma once

#include <jsb/FileUtils.h>

#include "runtime/files/FileSystem.h"
#include "runtime/files/lookup/PathCache.h"

namespace jsb {

/// The one door through which scripts' writes, downloads and updates change the disk. It holds each path to the access
/// policy on the way in. When it goes, lookups forget what they knew of those paths, even if the work failed halfway or
/// was abandoned. It may outlive its FileUtils.
class DiskChange {
 public:
  using Target = FileSystem::Target;

  explicit DiskChange(const FileUtils& files);
  DiskChange(DiskChange&&) = default;
  ~DiskChange() { publish(); }

  /// The real path to work on, and below. Throws a Refusal if there is none.
  std::string reach(std::string_view action, const std::string& path, Target target = Target::WhereItLeads);

  /// Whether what is written at a path that `reach` gave is worth the wait for the disk.
  Flush flushFor(std::string_view realPath) const { return _files->flushFor(realPath); }
  /// Says that this folder goes when the run ends, so that nothing in it is.
  static void setTemporaryFolder(FileUtils& files, const std::string& folder);

  /// Lets lookups see what has changed so far, for long work during which scripts run.
  void publish() const;
  /// Says that the work changed nothing after all, so lookups may keep what they know.
  void withdraw() { _reached.clear(); }

 private:
  std::shared_ptr<const FileSystem> _files;
  std::shared_ptr<PathCache> _cache;
  std::vector<std::string> _reached;
};

}  // namespace jsb
