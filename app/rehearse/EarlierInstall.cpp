#include "app/rehearse/EarlierInstall.h"

#include <jsb/Error.h>

#include <filesystem>
#include <set>

#include "runtime/base/Text.h"
#include "runtime/files/Path.h"
#include "runtime/storage/SaveStore.h"
#include "runtime/update/Manifest.h"

namespace jsb {

void copyInstall(const std::string& earlier, const std::string& writablePath) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (!fs::is_directory(earlier, error)) throw Error(concat("--writable: ", earlier, " is not a folder"));
  if (paths::isWithin(writablePath, fs::canonical(earlier).native())) {
    throw Error(concat("--writable: ", earlier, " holds the temporary folder that it would be copied to"));
  }
  fs::copy(fs::canonical(earlier), writablePath, fs::copy_options::recursive | fs::copy_options::copy_symlinks, error);
  if (error) throw Error(concat("--writable: cannot copy ", earlier, ": ", error.message()));
}

std::string findStorageFolder(const std::string& writablePath) {
  // The saved paths are those of another folder or a phone, so only their ends can match.
  const std::string saved = SaveStore(concat(writablePath, SaveStore::kFileName)).getItem(kSearchPathsKey).value_or("");
  std::set<std::pair<std::size_t, std::string>> folders;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(writablePath)) {
    const std::string folder(paths::folderOf(entry.path().native().substr(writablePath.size())));
    if (entry.path().filename() == kProjectManifest && !folder.empty()) {
      folders.emplace(saved.find(concat('/', folder, '"')), folder);
    }
  }
  return writablePath + (folders.empty() ? "hot-update/" : folders.begin()->second);
}

}  // namespace jsb
