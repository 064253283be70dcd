#include "host/EarlierInstall.h"

#include <jsb/Error.h>
#include <jsb/Log.h>

#include <boost/algorithm/string/replace.hpp>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "host/BuildProfile.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/File.h"
#include "runtime/base/Text.h"
#include "runtime/files/Path.h"
#include "runtime/storage/SaveStore.h"
#include "runtime/update/Manifest.h"

namespace jsb {
namespace {

namespace fs = std::filesystem;

using Saves = std::vector<std::pair<std::string, std::string>>;

/// In the order of their last writes. Saves that cannot be read count as none here, and the game meets the error.
Saves readSaves(const std::string& writablePath) try {
  const std::string file = concat(writablePath, SaveStore::kFileName);
  if (!fs::is_regular_file(file)) return {};
  SaveStore store(file);
  Saves saves;
  for (std::uint32_t index = 0, size = store.size(); index < size; ++index) {
    const std::string key = store.key(index);
    saves.emplace_back(key, store.getItem(key).value_or(""));
  }
  return saves;
} catch (const Error&) {
  return {};
}

/// Where the folder was when its game saved a list of search paths; "" if the saves do not tell. It may have been on a
/// phone, so only the end of a saved path can match, and that end must be the storage folder of an update.
std::string findFormerPath(const Saves& saves, const std::string& writablePath) {
  for (const auto& [key, value] : saves) {
    if (!value.starts_with("[\"")) continue;
    for (const auto& entry : nlohmann::json::parse(value, nullptr, false)) {
      const std::string path = entry.is_string() ? paths::asFolder(entry.get<std::string>()) : "";
      for (std::size_t end = path.starts_with('/') ? 1 : path.size(); end < path.size();
           end = path.find('/', end) + 1) {
        std::error_code ignored;
        if (fs::exists(concat(writablePath, path.substr(end), kProjectManifest), ignored)) return path.substr(0, end);
      }
    }
  }
  return "";
}

/// Version control and build tools make files and folders read-only, which a phone's never are.
void copyAsWritable(const fs::path& source, const fs::path& target) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
    const fs::path copy = target / entry.path().lexically_relative(source);
    if (copy == target / InstallLabel::kFileName) continue;
    if (entry.is_symlink()) {
      fs::copy_symlink(entry, copy);
    } else if (entry.is_directory()) {
      fs::create_directory(copy);
    } else {
      fs::copy_file(entry, copy);
      fs::permissions(copy, fs::perms::owner_read | fs::perms::owner_write, fs::perm_options::add);
    }
  }
}

/// Makes the paths that are saved in the folder `writablePath` begin with `newPath` where they began with `formerPath`.
void relocate(const std::string& writablePath, const std::string& formerPath, const std::string& newPath) {
  const Saves saves = readSaves(writablePath);
  if (std::ranges::any_of(saves, [&](const auto& save) { return save.second.find(formerPath) != std::string::npos; })) {
    // All are written again, which keeps their order.
    SaveStore store(concat(writablePath, SaveStore::kFileName), SaveStore::Lifetime::Temporary);
    for (const auto& [key, value] : saves) store.setItem(key, boost::replace_all_copy(value, formerPath, newPath));
  }
  // A link in the copy may lead to the user's own file.
  const fs::path list = writablePath + BuildProfile::kDownloadList;
  if (fs::is_regular_file(list) && fs::canonical(list) == list) {
    writeFileAtomically(list, boost::replace_all_copy(readFile(list), formerPath, newPath));
  }
}

}  // namespace

std::optional<InstallLabel> InstallLabel::of(const std::string& folder) try {
  const auto label = nlohmann::json::parse(readFile(fs::path(folder) / kFileName));
  return InstallLabel{label.at("path"), label.at("digest")};
} catch (const std::exception&) {
  return std::nullopt;
}

void InstallLabel::putOn(const std::string& folder) const {
  const nlohmann::json label{{"path", path}, {"digest", digest}};
  writeFileAtomically(fs::path(folder) / kFileName,
                      label.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

void copyInstall(const std::string& earlier, const std::string& writablePath, const std::string& laterPath) {
  std::error_code error;
  if (!fs::is_directory(earlier, error)) throw Error(concat("--writable: ", earlier, " is not a folder"));
  const fs::path source = fs::canonical(earlier);
  if (paths::isWithin(writablePath, source.native())) {
    throw Error(concat("--writable: ", earlier, " holds the temporary folder that it would be copied to"));
  }
  if (const auto failure = failureOf<fs::filesystem_error>([&] { copyAsWritable(source, writablePath); })) {
    throw Error(concat("--writable: cannot copy ", earlier, ": ", *failure));
  }
  const std::string found = findFormerPath(readSaves(writablePath), writablePath);
  std::set<std::string> formerPaths{found.size() > 1 ? found : (source / "").native()};
  if (const auto label = InstallLabel::of(source); label && label->path.size() > 1) formerPaths.insert(label->path);
  for (const std::string& path : formerPaths)
    relocate(writablePath, path, laterPath.empty() ? writablePath : laterPath);
}

void warnIfMoved(const std::string& writablePath) {
  const std::string formerPath = findFormerPath(readSaves(writablePath), writablePath);
  if (formerPath.empty() || formerPath == writablePath) return;
  logWarning(concat("the saved search paths lead into ", formerPath, ", so the game will not find the update in ",
                    writablePath));
}

std::string findStorageFolder(const std::string& writablePath, const std::string& name) {
  const std::string saved = SaveStore(concat(writablePath, SaveStore::kFileName)).getItem(kSearchPathsKey).value_or("");
  // Of several folders with a manifest, the one that comes first on the saved search paths is the game's.
  std::set<std::pair<std::size_t, std::string>> folders;
  for (const auto& entry : fs::recursive_directory_iterator(writablePath)) {
    const std::string folder(paths::folderOf(entry.path().native().substr(writablePath.size())));
    if (entry.path().filename() == kProjectManifest && !folder.empty()) {
      folders.emplace(saved.find(concat('/', folder, '"')), folder);
    }
  }
  return writablePath + (folders.empty() ? name : folders.begin()->second);
}

}  // namespace jsb
