#pragma once

#include <jsb/AccessPolicy.h>
#include <jsb/Package.h>

#include <memory>
#include <mutex>
#include <shared_mutex>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/files/Limits.h"
#include "runtime/files/Path.h"
#include "runtime/files/lookup/Layers.h"

namespace jsb {

/// Full paths, on disk or in the package, under an access policy. Any thread may call the const members.
/// Failures throw a jsb::Error, which is a Refusal if the policy is the reason.
class FileSystem {
 public:
  void setPackage(std::shared_ptr<const Package> package) { _package = std::move(package); }
  void setPolicy(AccessPolicy policy);
  const AccessPolicy& policy() const { return _policy; }

  /// Refuses only what exists, so a search path that is out of bounds is silent until it would have mattered.
  FileKind kind(std::string_view path) const;
  /// A quick "no" for a name in the package, which is what most candidates of a lookup get.
  bool packageMayHave(NameMark mark) const { return _package && layers().mayHave(mark); }
  /// As `kind`, but quicker, for a plain path (see paths::isPlain) that does not end in `/`.
  FileKind kindOfPlain(std::string_view path) const;
  /// -1 unless it is a file.
  int64_t size(const std::string& path) const;
  void read(const std::string& path, ResizableBuffer& buffer) const;
  /// Sorted by name. Empty unless it is a folder.
  std::vector<DirectoryEntry> list(const std::string& folder) const;
  /// Each layer that has the file, topmost first.
  std::vector<std::string> holdersOf(const std::string& file) const;
  /// A file whose path differs from this one at most in letter case, or "".
  std::string findIgnoringCase(const std::string& path) const;

  void checkReadable(const std::string& diskPath) const;

  /// A rename could move a symbolic link into a path between the policy's check and the path's use. So each of those
  /// holds a UseLock, and a rename a RenameLock. Nothing is locked under a policy that allows everything.
  using UseLock = std::shared_lock<std::shared_mutex>;
  using RenameLock = std::unique_lock<std::shared_mutex>;
  template <class Lock>
  Lock lockNames() const {
    return _namesMutex ? Lock(*_namesMutex) : Lock();
  }

  /// What a change is aimed at when the path ends in a symbolic link.
  enum class Target { LinkItself, WhereItLeads };
  /// The real path that a change to `path` touches. Use that one, since it is what the policy has judged.
  std::string checkWritable(std::string_view action, const std::string& path, Target target) const;
  /// Tells the package that the disk has changed at or below `realPath`.
  void forget(std::string_view realPath) const;

 private:
  const Layers& layers() const { return *_package->_layers; }
  template <class Use>
  auto inPackage(std::string_view path, Use use) const;
  std::vector<DirectoryEntry> listUnsorted(const std::string& folder) const;
  std::string respell(const std::string& path, FileKind wanted) const;

  std::shared_ptr<const Package> _package;
  AccessPolicy _policy = AccessPolicy::unrestricted();
  std::shared_ptr<std::shared_mutex> _namesMutex;  // Shared by the copies of this object.
};

/// Why no file can have this path, or "".
std::string flawOfPath(std::string_view path);

}  // namespace jsb
