#pragma once

#include <jsb/AccessPolicy.h>
#include <jsb/Package.h>

#include <memory>
#include <mutex>
#include <set>
#include <shared_mutex>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/File.h"
#include "runtime/files/Limits.h"
#include "runtime/files/Path.h"
#include "runtime/files/disk/Disk.h"
#include "runtime/files/lookup/Layers.h"

namespace jsb {

class CaseIndex;

/// Full paths, on disk or in the package, under an access policy. Any thread may call the const members.
/// Failures throw a jsb::Error, which is a Refusal if the policy is the reason.
class FileSystem {
 public:
  FileSystem();

  void setPackage(std::shared_ptr<const Package> package);
  void setPolicy(AccessPolicy policy);
  const AccessPolicy& policy() const { return _policy; }
  void setTemporaryFolder(const std::string& folder);
  Flush flushFor(std::string_view realPath) const;

  /// Refuses only what exists, so a search path that is out of bounds is silent until it would have mattered.
  FileKind kind(const std::string& path) const;
  /// As `kind`, but quicker on the disk.
  bool isFolder(const std::string& path) const;
  /// A quick "no" for a name in the package, which is what most candidates of a lookup get.
  bool packageMayHave(NameMark mark) const { return _package && layers().mayHave(mark); }
  /// As `kind`, but quicker, for a plain path (see paths::isPlain) that does not end in `/`.
  FileKind kindOfPlain(const std::string& path) const;
  /// -1 unless it is a file.
  int64_t size(const std::string& path) const;
  /// False if there is no such file.
  [[nodiscard]] bool read(const std::string& path, ResizableBuffer& buffer) const;
  /// Sorted by name. Empty unless it is a folder.
  std::vector<DirectoryEntry> list(const std::string& folder) const;
  /// Each layer that has the file, topmost first.
  std::vector<std::string> holdersOf(const std::string& file) const;
  /// A file whose path differs from this missing one only in letter case, or "".
  std::string findIgnoringCase(const std::string& path) const;

  void checkReadable(const std::string& diskPath) const;

  /// A rename could move a symbolic link into a path between the policy's check and the path's use. So each of those
  /// holds a UseLock, and a rename a SoleLock. So does a write in place, of which no reader may see a part. Nothing is
  /// locked under a policy that allows everything, unless there is a temporary folder.
  using UseLock = std::shared_lock<std::shared_mutex>;
  using SoleLock = std::unique_lock<std::shared_mutex>;
  template <class Lock>
  Lock lockNames() const {
    return _namesMutex ? Lock(*_namesMutex) : Lock();
  }

  /// What a change is aimed at when the path ends in a symbolic link.
  enum class Target { LinkItself, WhereItLeads };
  /// The real path that a change to `path` touches. Use that one, since it is what the policy has judged.
  std::string checkWritable(std::string_view action, const std::string& path, Target target) const;
  /// Whether the policy lets a temporary file stand beside this real path. It may not beside an allowed folder itself.
  bool mayWriteBeside(std::string_view realPath) const;
  /// Tells the package that the disk has changed at or below `realPath`.
  void forget(std::string_view realPath) const;

 private:
  const Layers& layers() const { return *_package->_layers; }
  template <class Use>
  auto inPackage(std::string_view path, Use use) const;
  bool looksReadable(std::string_view diskPath) const;
  disk::Facts inspectDisk(const std::string& path) const;
  bool mayList(const Mount& mount, std::string_view folder) const;
  std::vector<DirectoryEntry> listUnsorted(const std::string& folder) const;
  std::set<std::string> namesLike(const std::string& folder, std::string_view name) const;
  std::string respell(const std::string& path, FileKind wanted) const;

  std::shared_ptr<const Package> _package;
  AccessPolicy _policy = AccessPolicy::unrestricted();
  std::string _temporaryFolder;
  // These two are shared by the copies of this object.
  std::shared_ptr<std::shared_mutex> _namesMutex;
  std::shared_ptr<CaseIndex> _cases;
};

/// Why no file can have this path, or "".
std::string flawOfPath(std::string_view path);

}  // namespace jsb
