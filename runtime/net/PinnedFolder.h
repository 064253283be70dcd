#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/File.h"

namespace jsb {

/// An open folder, below which no symbolic link is ever followed.
///
/// Downloads and updates reach the disk only through this. The access policy judges a real path once, and scripts keep
/// running afterwards: if one moves a link into that path, the work fails in place of going where the link leads.
///
/// A `name` may have several segments, none of them `..`. Any thread may call. A failure is a jsb::Error that names the
/// path and the cause.
class PinnedFolder {
 public:
  enum class Kind { Missing, File, Folder, Other };
  struct Entry {
    std::string name;
    bool isFolder;
  };

  /// `/`, in which a name is a real path.
  static const PinnedFolder& root();

  /// Where it was when it was opened. It ends in `/`.
  const std::string& path() const { return _path; }
  std::string pathOf(std::string_view name) const;

  PinnedFolder folder(std::string_view name) const { return descend(name, false); }
  /// Creates what is missing on the way.
  PinnedFolder createFolder(std::string_view name) const { return descend(name, true); }

  /// The folder that `name` is in must exist, here and below.
  Kind kind(std::string_view name) const;
  /// In no particular order.
  std::vector<Entry> list() const;

  RegularFile open(std::string_view name, int flags) const { return {openAny(name, flags), pathOf(name)}; }
  /// Opens a file or folder for one user alone, across processes. The lock goes with the descriptor.
  UniqueFd lock(std::string_view name, int flags) const;
  /// Neither atomic nor flushed.
  void write(std::string_view name, std::string_view bytes) const;

  void rename(std::string_view name, const PinnedFolder& to, std::string_view newName) const;
  /// Swaps two folders in one step.
  void exchange(std::string_view name, const PinnedFolder& other, std::string_view otherName) const;
  /// Makes a hard link. False if the new name is taken.
  bool link(std::string_view name, const PinnedFolder& to, std::string_view newName) const;
  /// Removes a file, a link or a whole folder, if there is one.
  void remove(std::string_view name) const;

 private:
  struct Place;

  PinnedFolder(UniqueFd fd, std::string path) : _fd(std::move(fd)), _path(std::move(path)) {}

  PinnedFolder descend(std::string_view name, bool creates) const;
  Place locate(std::string_view name) const;
  UniqueFd openAny(std::string_view name, int flags) const;

  UniqueFd _fd;
  std::string _path;
};

}  // namespace jsb
