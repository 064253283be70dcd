#include "runtime/base/TemporaryFolder.h"

#include <jsb/Error.h>

#include <cstdlib>
#include <filesystem>

#include "runtime/base/File.h"

namespace jsb {

TemporaryFolder::TemporaryFolder(const std::string& parent) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::path folder = parent.empty() ? fs::temp_directory_path(error) : fs::path(parent);
  if (error) throw Error("cannot use the temporary folder that TMPDIR names, or /tmp: " + error.message());
  _path = fs::weakly_canonical(fs::absolute(folder)) / "jsb-XXXXXX";
  if (::mkdtemp(_path.data()) == nullptr) throwSystemError("create a temporary folder in", folder.native());
  _path += '/';
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(_path, ignored);
}

}  // namespace jsb
