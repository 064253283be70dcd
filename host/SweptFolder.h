#pragma once

#include "host/Processes.h"
#include "runtime/base/TemporaryFolder.h"

namespace jsb {

/// A temporary folder that goes even if this process, or its whole group, is killed. While it stands it is `TMPDIR`,
/// so the temporary folders of this process and its forks go with it. This process must have no other thread.
class SweptFolder {
 public:
  SweptFolder();
  ~SweptFolder();

  const std::string& path() const { return _folder.path(); }

 private:
  const std::string _outerFolder;
  /// It comes before the folder, so that it is still there while the folder is removed.
  std::shared_ptr<Branch> _sweeper;
  const TemporaryFolder _folder;
};

}  // namespace jsb
