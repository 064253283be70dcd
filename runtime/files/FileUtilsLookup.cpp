// FileUtils: finding and listing.
#include <algorithm>
#include <typeinfo>

#include "runtime/base/Text.h"
#include "runtime/files/FileError.h"
#include "runtime/files/FileUtilsState.h"

namespace jsb {
namespace {

LookupCandidate examine(const FileSystem& files, const std::string& path) {
  LookupCandidate candidate;
  candidate.path = path;
  try {
    candidate.holders = files.holdersOf(path);
    if (candidate.holders.empty()) candidate.nearMiss = files.findIgnoringCase(path);
  } catch (const Error& failure) {
    // Any other failure, such as a folder that cannot be listed, is for the lookup itself to log.
    candidate.refused = dynamic_cast<const Refusal*>(&failure) != nullptr;
  }
  return candidate;
}

std::string pathOfEntry(const std::string& folder, const DirectoryEntry& entry) {
  std::string path;
  path.reserve(folder.size() + entry.name.size() + 1);
  path.append(folder).append(entry.name).append(entry.kind == FileKind::Directory ? 1 : 0, '/');
  return path;
}

void appendTree(const FileSystem& files, const std::string& folder, FileUtils::Paths& found) {
  for (const DirectoryEntry& entry : orElse(std::vector<DirectoryEntry>(), [&] { return files.list(folder); })) {
    if (entry.name.starts_with('.')) continue;
    found.push_back(pathOfEntry(folder, entry));
    if (entry.kind == FileKind::Directory && !entry.isLink) appendTree(files, pathOfEntry(folder, entry), found);
  }
}

}  // namespace

std::string FileUtils::lookUp(const std::string& name) const {
  if (name.empty()) return "";
  if (isAbsolutePath(name)) return normalizePath(name);
  std::string path = _state->cache->find(name, [&] { return search(name); });
  if (path.empty() && isPopupNotify()) reportMissing(name);
  return path;
}

/// For a read, which reports a miss whatever isPopupNotify says.
std::string FileUtils::fullPathOrWarn(const std::string& name) const {
  std::string path = fullPathForFilename(name);
  if (path.empty() && (name.empty() || !isPopupNotify())) reportMissing(name);
  return path;
}

std::string FileUtils::search(const std::string& name) const {
  const auto settings = _state->settings();
  const SearchRules& rules = settings->rules;
  // With no subclass and nothing to normalise, the hooks' answers are known and need none of their strings.
  if (const std::string& alias = rules.aliasOf(name);
      typeid(*this) == typeid(FileUtils) && rules.givesPlainCandidates(alias)) {
    const FileSystem& files = settings->files;
    return rules.firstCandidate(
        alias, [&](NameMark mark) { return files.packageMayHave(mark); },
        [&](const std::string& path) {
          return orElse(false, [&] { return files.kindOfPlain(path) == FileKind::File; });
        });
  }
  const std::string aliased = getNewFilename(name);
  for (const SearchRules::Folder& searchPath : rules.searchPaths()) {
    for (const SearchRules::Folder& resolution : rules.resolutions()) {
      if (std::string path = getPathForFilename(aliased, resolution.path, searchPath.path); !path.empty()) return path;
    }
  }
  return "";
}

std::string FileUtils::getNewFilename(const std::string& name) const { return _state->settings()->rules.aliasOf(name); }

std::string FileUtils::getPathForFilename(const std::string& name, const std::string& searchPath) const {
  return getFullPathForDirectoryAndFilename(concat(searchPath, paths::folderOf(name)),
                                            std::string(paths::baseNameOf(name)));
}

std::string FileUtils::getFullPathForFilenameWithinDirectory(const std::string& directory,
                                                             const std::string& name) const {
  std::string path = normalizePath(paths::asFolder(directory) + name);
  return isFileExistInternal(path) ? path : "";
}

bool FileUtils::isFileExistInternal(const std::string& fullPath) const {
  return orElse(false, [&] { return _state->settings()->files.kind(fullPath) == FileKind::File; });
}

bool FileUtils::isDirectoryExistInternal(const std::string& fullPath) const {
  return orElse(false, [&] { return _state->settings()->files.isFolder(fullPath); });
}

std::string FileUtils::fullPathFromRelativeFile(const std::string& name, const std::string& other) const {
  return concat(paths::folderOf(other), getNewFilename(name));
}

std::string FileUtils::fullPathForDirectory(const std::string& name) const {
  if (name.empty()) return "";
  const auto ifFolder = [this](const std::string& path) {
    std::string folder = paths::asFolder(normalizePath(path));
    return isDirectoryExistInternal(folder) ? folder : "";
  };
  if (isAbsolutePath(name)) return ifFolder(name);
  const auto settings = _state->settings();
  for (const SearchRules::Folder& searchPath : settings->rules.searchPaths()) {
    if (std::string folder = ifFolder(searchPath.path + name); !folder.empty()) return folder;
  }
  return "";
}

std::vector<LookupCandidate> FileUtils::explainLookup(const std::string& name) const {
  const auto settings = _state->settings();
  if (name.empty()) return {};
  if (isAbsolutePath(name)) return {examine(settings->files, normalizePath(name))};
  std::vector<LookupCandidate> candidates;
  const auto skipNone = [](NameMark) { return true; };
  settings->rules.firstCandidate(getNewFilename(name), skipNone, [&](const std::string& path) {
    candidates.push_back(examine(settings->files, normalizePath(path)));
    return false;
  });
  return candidates;
}

void FileUtils::reportMissing(const std::string& name) const {
  if (const std::string flaw = flawOfPath(name); !flaw.empty()) return logWarning(describeFailure("find", name, flaw));
  std::string cause = isAbsolutePath(name) ? "there is no such file" : "no search path has it";
  if (const std::string alias = isAbsolutePath(name) ? name : getNewFilename(name); alias != name) {
    cause = concat("no search path has its alias ", alias);
  }
  const std::vector<LookupCandidate> candidates = explainLookup(name);
  // A refusal is the real reason, and has been logged.
  if (std::any_of(candidates.begin(), candidates.end(), [](const auto& tried) { return tried.refused; })) return;
  const auto close =
      std::find_if(candidates.begin(), candidates.end(), [](const auto& tried) { return !tried.nearMiss.empty(); });
  if (close != candidates.end()) cause += concat("; ", close->nearMiss, " differs only in letter case");
  logWarning(describeFailure("find", name, cause));
}

bool FileUtils::isFileExist(const std::string& name) const {
  return isAbsolutePath(name) ? isFileExistInternal(normalizePath(name)) : !fullPathForFilename(name).empty();
}

bool FileLookups::isDirectoryExist(const std::string& name) const {
  return !static_cast<const FileUtils*>(this)->fullPathForDirectory(name).empty();
}

long FileUtils::getFileSize(const std::string& name) const {
  const std::string path = fullPathForFilename(name);
  if (path.empty()) return isDirectoryExist(name) ? -1 : 0;
  return orElse<long>(-1, [&] { return _state->settings()->files.size(path); });
}

FileUtils::Paths FileUtils::listFiles(const std::string& folder) const {
  const std::string path = fullPathForDirectory(folder);
  if (path.empty()) return {};
  return orElse(Paths(), [&] {
    Paths found{path + "./", path + "../"};
    for (const DirectoryEntry& entry : _state->settings()->files.list(path)) found.push_back(pathOfEntry(path, entry));
    return found;
  });
}

void FileUtils::listFilesRecursively(const std::string& folder, Paths* files) const {
  appendTree(_state->settings()->files, fullPathForDirectory(folder), *files);
}

bool FileUtils::isAbsolutePath(const std::string& path) const { return paths::isAbsolute(path); }

std::string FileUtils::normalizePath(const std::string& path) const { return paths::normalize(path); }

std::string FileUtils::getFileDir(const std::string& path) const { return std::string(paths::parentOf(path)); }

std::string FileUtils::getFileExtension(const std::string& path) const {
  const std::string_view name = paths::baseNameOf(path);
  return paths::toLower(name.substr(std::min(name.rfind('.'), name.size())));
}

}  // namespace jsb
