#include "app/test/KeptInstall.h"

#include <filesystem>
#include <map>

#include "host/EarlierInstall.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/TemporaryFolder.h"
#include "runtime/base/Text.h"
#include "runtime/update/Digest.h"

namespace jsb::test {
namespace {

namespace fs = std::filesystem;

/// Folders do not count, since version control drops the empty ones.
std::string digestOfInstall(const fs::path& folder) {
  std::map<std::string, std::string> digests;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const std::string name = entry.path().lexically_relative(folder);
    if (entry.is_symlink()) {
      digests[name] = fs::read_symlink(entry);
    } else if (!entry.is_directory() && name != InstallLabel::kFileName) {
      digests[name] = md5OfFile(RegularFile(entry.path()));
    }
  }
  std::string all;
  for (const auto& [name, digest] : digests) all += concat(name, '\0', digest, '\0');
  return md5Of(all);
}

fs::path placeOfInstall(const std::string& folder) {
  return (fs::weakly_canonical(fs::absolute(folder)) / "").parent_path();
}

}  // namespace

void checkFreeForInstall(const std::string& folder) try {
  const fs::path place = placeOfInstall(folder);
  if (!fs::exists(fs::symlink_status(place))) return;
  if (!fs::is_directory(place)) throw Error(folder + " is not a folder");
  if (fs::is_empty(place)) return;
  const std::optional<InstallLabel> label = InstallLabel::of(place);
  if (label && label->digest == digestOfInstall(place)) return;
  throw Error(concat(folder, label ? " has changed since it was kept" : " has files that jsb did not keep there",
                     ", so jsb will not replace it; remove it, or name another folder"));
} catch (const std::exception& error) {
  throw Error(concat("--keep-install: ", error.what()));
}

void keepInstall(const std::string& writablePath, const std::string& folder) {
  checkFreeForInstall(folder);
  const auto failure = failureOf<std::exception>([&] {
    const fs::path place = placeOfInstall(folder);
    fs::create_directories(place.parent_path());
    const TemporaryFolder beside(place.parent_path());
    const std::string copy = beside.path() + "new/";
    fs::create_directory(copy);
    copyInstall(writablePath, copy, place / "");
    InstallLabel{place / "", digestOfInstall(copy)}.putOn(copy);
    if (fs::exists(place)) fs::rename(place, beside.path() + "old");
    if (std::error_code error; fs::rename(copy, place, error), error) {
      fs::rename(beside.path() + "old", place, error);
      throw Error("cannot move it into place");
    }
  });
  if (failure) throw Error(concat("--keep-install: cannot write ", folder, ": ", *failure));
}

}  // namespace jsb::test
