#include "runtime/base/TemporaryFolder.h"

#include <cstdlib>
#include <filesystem>

#include "runtime/base/Environment.h"
#include "runtime/base/File.h"

namespace jsb {

TemporaryFolder::TemporaryFolder(const std::string& parent) {
  namespace fs = std::filesystem;
  const std::string chosen = parent.empty() ? environmentValue("TMPDIR") : parent;
  const std::string folder = chosen.empty() ? "/tmp" : chosen;
  _path = fs::absolute(folder) / "jsb-XXXXXX";
  if (::mkdtemp(_path.data()) == nullptr)
    throwSystemError("create a temporary folder in", parent.empty() ? folder + " (see TMPDIR)" : folder);
  _path = fs::canonical(_path);
  _path += '/';
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(_path, ignored);
}

}  // namespace jsb
